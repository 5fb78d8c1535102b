// The names in other languages are model-translated. They are here and not in the locales, so that
// only a host of a set downloads them.
import type { TileSet } from './tile-set'

export type { TileFace, TileSet } from './tile-set'

/** A set from its faces, and from each language's names for them, in order and between commas. */
function translated(faces: TileSet, languages: Record<string, string>): TileSet {
  return faces.map((face, index) => {
    const names = Object.entries(languages).map(([lang, list]) => [lang, list.split(', ')[index]])
    return { ...face, names: Object.fromEntries(names) }
  })
}

/** 11 emoji, by size: from an ant to a whale. */
export const animals: TileSet = /* @__PURE__ */ translated(
  [
    { name: 'Ant', text: '🐜' },
    { name: 'Bee', text: '🐝' },
    { name: 'Mouse', text: '🐁' },
    { name: 'Hedgehog', text: '🦔' },
    { name: 'Cat', text: '🐈' },
    { name: 'Dog', text: '🐕' },
    { name: 'Pig', text: '🐖' },
    { name: 'Horse', text: '🐎' },
    { name: 'Rhino', text: '🦏' },
    { name: 'Elephant', text: '🐘' },
    { name: 'Whale', text: '🐋' },
  ],
  {
    ar: 'نملة, نحلة, فأر, قنفذ, قطة, كلب, خنزير, حصان, وحيد القرن, فيل, حوت',
    de: 'Ameise, Biene, Maus, Igel, Katze, Hund, Schwein, Pferd, Nashorn, Elefant, Wal',
    es: 'Hormiga, Abeja, Ratón, Erizo, Gato, Perro, Cerdo, Caballo, Rinoceronte, Elefante, Ballena',
    fr: 'Fourmi, Abeille, Souris, Hérisson, Chat, Chien, Cochon, Cheval, Rhinocéros, Éléphant, Baleine',
    hi: 'चींटी, मधुमक्खी, चूहा, कांटाचूहा, बिल्ली, कुत्ता, सूअर, घोड़ा, गैंडा, हाथी, व्हेल',
    it: 'Formica, Ape, Topo, Riccio, Gatto, Cane, Maiale, Cavallo, Rinoceronte, Elefante, Balena',
    ja: 'アリ, ハチ, ネズミ, ハリネズミ, ネコ, イヌ, ブタ, ウマ, サイ, ゾウ, クジラ',
    ko: '개미, 벌, 쥐, 고슴도치, 고양이, 개, 돼지, 말, 코뿔소, 코끼리, 고래',
    pt: 'Formiga, Abelha, Rato, Ouriço, Gato, Cachorro, Porco, Cavalo, Rinoceronte, Elefante, Baleia',
    ru: 'Муравей, Пчела, Мышь, Ёж, Кошка, Собака, Свинья, Лошадь, Носорог, Слон, Кит',
    tr: 'Karınca, Arı, Fare, Kirpi, Kedi, Köpek, Domuz, At, Gergedan, Fil, Balina',
    zh: '蚂蚁, 蜜蜂, 老鼠, 刺猬, 猫, 狗, 猪, 马, 犀牛, 大象, 鲸鱼',
  },
)

/** 11 emoji, by size: from a blueberry to a watermelon. */
export const fruit: TileSet = /* @__PURE__ */ translated(
  [
    { name: 'Blueberry', text: '🫐' },
    { name: 'Cherry', text: '🍒' },
    { name: 'Strawberry', text: '🍓' },
    { name: 'Kiwi', text: '🥝' },
    { name: 'Lemon', text: '🍋' },
    { name: 'Apple', text: '🍎' },
    { name: 'Mango', text: '🥭' },
    { name: 'Coconut', text: '🥥' },
    { name: 'Pineapple', text: '🍍' },
    { name: 'Melon', text: '🍈' },
    { name: 'Watermelon', text: '🍉' },
  ],
  {
    ar: 'توت أزرق, كرز, فراولة, كيوي, ليمون, تفاحة, مانجو, جوز الهند, أناناس, شمام, بطيخ',
    de: 'Blaubeere, Kirsche, Erdbeere, Kiwi, Zitrone, Apfel, Mango, Kokosnuss, Ananas, Melone, Wassermelone',
    es: 'Arándano, Cereza, Fresa, Kiwi, Limón, Manzana, Mango, Coco, Piña, Melón, Sandía',
    fr: 'Myrtille, Cerise, Fraise, Kiwi, Citron, Pomme, Mangue, Noix de coco, Ananas, Melon, Pastèque',
    hi: 'ब्लूबेरी, चेरी, स्ट्रॉबेरी, कीवी, नींबू, सेब, आम, नारियल, अनानास, खरबूजा, तरबूज',
    it: 'Mirtillo, Ciliegia, Fragola, Kiwi, Limone, Mela, Mango, Cocco, Ananas, Melone, Anguria',
    ja: 'ブルーベリー, さくらんぼ, いちご, キウイ, レモン, りんご, マンゴー, ココナッツ, パイナップル, メロン, スイカ',
    ko: '블루베리, 체리, 딸기, 키위, 레몬, 사과, 망고, 코코넛, 파인애플, 멜론, 수박',
    pt: 'Mirtilo, Cereja, Morango, Kiwi, Limão, Maçã, Manga, Coco, Abacaxi, Melão, Melancia',
    ru: 'Черника, Вишня, Клубника, Киви, Лимон, Яблоко, Манго, Кокос, Ананас, Дыня, Арбуз',
    tr: 'Yaban mersini, Kiraz, Çilek, Kivi, Limon, Elma, Mango, Hindistan cevizi, Ananas, Kavun, Karpuz',
    zh: '蓝莓, 樱桃, 草莓, 猕猴桃, 柠檬, 苹果, 芒果, 椰子, 菠萝, 甜瓜, 西瓜',
  },
)

/** 11 emoji, by speed: from a canoe to a flying saucer. */
export const vehicles: TileSet = /* @__PURE__ */ translated(
  [
    { name: 'Canoe', text: '🛶' },
    { name: 'Skateboard', text: '🛹' },
    { name: 'Bicycle', text: '🚲' },
    { name: 'Moped', text: '🛵' },
    { name: 'Bus', text: '🚌' },
    { name: 'Car', text: '🚗' },
    { name: 'Motorcycle', text: '🏍️' },
    { name: 'Bullet train', text: '🚄' },
    { name: 'Plane', text: '✈️' },
    { name: 'Rocket', text: '🚀' },
    { name: 'Flying saucer', text: '🛸' },
  ],
  {
    ar: 'زورق, لوح تزلج, دراجة, سكوتر, حافلة, سيارة, دراجة نارية, قطار سريع, طائرة, صاروخ, طبق طائر',
    de: 'Kanu, Skateboard, Fahrrad, Moped, Bus, Auto, Motorrad, Schnellzug, Flugzeug, Rakete, Ufo',
    es: 'Canoa, Monopatín, Bicicleta, Ciclomotor, Autobús, Coche, Moto, Tren bala, Avión, Cohete, Platillo volante',
    fr: 'Canoë, Skateboard, Vélo, Scooter, Bus, Voiture, Moto, Train rapide, Avion, Fusée, Soucoupe volante',
    hi: 'डोंगी, स्केटबोर्ड, साइकिल, स्कूटर, बस, कार, मोटरसाइकिल, बुलेट ट्रेन, हवाई जहाज़, रॉकेट, उड़न तश्तरी',
    it: 'Canoa, Skateboard, Bicicletta, Motorino, Autobus, Auto, Moto, Treno veloce, Aereo, Razzo, Disco volante',
    ja: 'カヌー, スケートボード, 自転車, スクーター, バス, 自動車, バイク, 新幹線, 飛行機, ロケット, 空飛ぶ円盤',
    ko: '카누, 스케이트보드, 자전거, 스쿠터, 버스, 자동차, 오토바이, 고속열차, 비행기, 로켓, 비행접시',
    pt: 'Canoa, Skate, Bicicleta, Lambreta, Ônibus, Carro, Moto, Trem-bala, Avião, Foguete, Disco voador',
    ru: 'Каноэ, Скейтборд, Велосипед, Мопед, Автобус, Машина, Мотоцикл, Скоростной поезд, Самолёт, Ракета, Летающая тарелка',
    tr: 'Kano, Kaykay, Bisiklet, Mobilet, Otobüs, Araba, Motosiklet, Hızlı tren, Uçak, Roket, Uçan daire',
    zh: '独木舟, 滑板, 自行车, 踏板车, 公交车, 汽车, 摩托车, 高铁, 飞机, 火箭, 飞碟',
  },
)

/** 18 chemical symbols, by atomic number: from hydrogen to argon. */
export const elements: TileSet = /* @__PURE__ */ translated(
  [
    { name: 'Hydrogen', text: 'H' },
    { name: 'Helium', text: 'He' },
    { name: 'Lithium', text: 'Li' },
    { name: 'Beryllium', text: 'Be' },
    { name: 'Boron', text: 'B' },
    { name: 'Carbon', text: 'C' },
    { name: 'Nitrogen', text: 'N' },
    { name: 'Oxygen', text: 'O' },
    { name: 'Fluorine', text: 'F' },
    { name: 'Neon', text: 'Ne' },
    { name: 'Sodium', text: 'Na' },
    { name: 'Magnesium', text: 'Mg' },
    { name: 'Aluminium', text: 'Al' },
    { name: 'Silicon', text: 'Si' },
    { name: 'Phosphorus', text: 'P' },
    { name: 'Sulfur', text: 'S' },
    { name: 'Chlorine', text: 'Cl' },
    { name: 'Argon', text: 'Ar' },
  ],
  {
    ar: 'هيدروجين, هيليوم, ليثيوم, بيريليوم, بورون, كربون, نيتروجين, أكسجين, فلور, نيون, صوديوم, مغنيسيوم, ألومنيوم, سيليكون, فوسفور, كبريت, كلور, أرغون',
    de: 'Wasserstoff, Helium, Lithium, Beryllium, Bor, Kohlenstoff, Stickstoff, Sauerstoff, Fluor, Neon, Natrium, Magnesium, Aluminium, Silicium, Phosphor, Schwefel, Chlor, Argon',
    es: 'Hidrógeno, Helio, Litio, Berilio, Boro, Carbono, Nitrógeno, Oxígeno, Flúor, Neón, Sodio, Magnesio, Aluminio, Silicio, Fósforo, Azufre, Cloro, Argón',
    fr: 'Hydrogène, Hélium, Lithium, Béryllium, Bore, Carbone, Azote, Oxygène, Fluor, Néon, Sodium, Magnésium, Aluminium, Silicium, Phosphore, Soufre, Chlore, Argon',
    hi: 'हाइड्रोजन, हीलियम, लिथियम, बेरिलियम, बोरॉन, कार्बन, नाइट्रोजन, ऑक्सीजन, फ़्लोरीन, नियॉन, सोडियम, मैग्नीशियम, एल्युमिनियम, सिलिकॉन, फ़ॉस्फ़ोरस, सल्फ़र, क्लोरीन, आर्गन',
    it: 'Idrogeno, Elio, Litio, Berillio, Boro, Carbonio, Azoto, Ossigeno, Fluoro, Neon, Sodio, Magnesio, Alluminio, Silicio, Fosforo, Zolfo, Cloro, Argon',
    ja: '水素, ヘリウム, リチウム, ベリリウム, ホウ素, 炭素, 窒素, 酸素, フッ素, ネオン, ナトリウム, マグネシウム, アルミニウム, ケイ素, リン, 硫黄, 塩素, アルゴン',
    ko: '수소, 헬륨, 리튬, 베릴륨, 붕소, 탄소, 질소, 산소, 플루오린, 네온, 나트륨, 마그네슘, 알루미늄, 규소, 인, 황, 염소, 아르곤',
    pt: 'Hidrogênio, Hélio, Lítio, Berílio, Boro, Carbono, Nitrogênio, Oxigênio, Flúor, Neônio, Sódio, Magnésio, Alumínio, Silício, Fósforo, Enxofre, Cloro, Argônio',
    ru: 'Водород, Гелий, Литий, Бериллий, Бор, Углерод, Азот, Кислород, Фтор, Неон, Натрий, Магний, Алюминий, Кремний, Фосфор, Сера, Хлор, Аргон',
    tr: 'Hidrojen, Helyum, Lityum, Berilyum, Bor, Karbon, Azot, Oksijen, Flor, Neon, Sodyum, Magnezyum, Alüminyum, Silisyum, Fosfor, Kükürt, Klor, Argon',
    zh: '氢, 氦, 锂, 铍, 硼, 碳, 氮, 氧, 氟, 氖, 钠, 镁, 铝, 硅, 磷, 硫, 氯, 氩',
  },
)

/** 26 letters, from A to Z. */
export const letters: TileSet = /* @__PURE__ */ Array.from(
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  (name) => ({ name }),
)
