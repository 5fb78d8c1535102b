CREATE FUNCTION public.g2048_bands_on_delete() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ begin update g2048_bands set players = players - old.best
    where (contest, band, stripe) = (old.contest, cast(old.score as bigint) / 256, substr(old.player, length(old.player))); return null; end $$;
CREATE FUNCTION public.g2048_bands_on_insert() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ begin insert into g2048_bands values (new.contest, cast(new.score as bigint) / 256, substr(new.player, length(new.player)), new.best)
    on conflict (contest, band, stripe) do update set players = g2048_bands.players + new.best; return null; end $$;
CREATE FUNCTION public.g2048_bands_on_update() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ begin insert into g2048_bands values (new.contest, cast(new.score as bigint) / 256, substr(new.player, length(new.player)), new.best)
    on conflict (contest, band, stripe) do update set players = g2048_bands.players + new.best;update g2048_bands set players = players - old.best
    where (contest, band, stripe) = (old.contest, cast(old.score as bigint) / 256, substr(old.player, length(old.player))); return null; end $$;
CREATE TABLE public.g2048_bands (
    contest text NOT NULL,
    band bigint NOT NULL,
    stripe text NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.g2048_contests (
    id text NOT NULL,
    rules text NOT NULL
);
CREATE TABLE public.g2048_migrations (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.g2048_migrations_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.g2048_rounds (
    id text NOT NULL,
    game text,
    number integer NOT NULL,
    revision integer NOT NULL,
    moves integer NOT NULL,
    best integer NOT NULL,
    score double precision NOT NULL,
    top_tile double precision NOT NULL,
    dealt_at double precision NOT NULL,
    played_at double precision NOT NULL,
    precedence double precision NOT NULL,
    to_beat double precision NOT NULL,
    contest text NOT NULL,
    player text NOT NULL,
    name text NOT NULL,
    code text NOT NULL
);
INSERT INTO public.g2048_bands VALUES ('office', 0, '8', 1);
INSERT INTO public.g2048_bands VALUES ('office', 0, '5', 1);
INSERT INTO public.g2048_bands VALUES ('office', 13, 'c', 1);
INSERT INTO public.g2048_bands VALUES ('office', 0, 'c', 0);
INSERT INTO public.g2048_bands VALUES ('members', 0, '7', 1);
INSERT INTO public.g2048_contests VALUES ('office', '{"size":5,"target":2048,"fourChance":0.1,"startTiles":2,"startScore":0,"powerUps":{"swap":2,"remove":2},"timeLimit":300}');
INSERT INTO public.g2048_contests VALUES ('members', '{"size":4,"target":2048,"fourChance":0.1,"startTiles":2,"startScore":0}');
INSERT INTO public.g2048_migrations VALUES ('0001-contests-and-rounds', '2030-05-01T11:59:00.000Z');
INSERT INTO public.g2048_migrations VALUES ('0002-bands', '2030-05-01T11:59:00.001Z');
INSERT INTO public.g2048_migrations_lock VALUES ('migration_lock', 0);
INSERT INTO public.g2048_rounds VALUES ('6bf0c4416d8096908ce0f00fcd297e19', NULL, 1, 1, 0, 1, 0, 2, 1903867140000, 1903867140000, -1.90386714e+15, -1, 'office', 'guest-5b0e16c4a1c0a32f88cc4cc6181f2b18', 'Ann', '2z49zz02z02zz1zd34d12b0bb0a7a75f329cd799062afffz0zz5z51KvE60');
INSERT INTO public.g2048_rounds VALUES ('3a80ae4c9304d7c0b527bc041740d660', NULL, 1, 1, 0, 1, 0, 2, 1903867140000, 1903867140000, -1.903867140000001e+15, -1, 'office', 'guest-943256b6ad370d9e61db209b47ebfd45', 'ANN', '2z49zz02z02zz1z3d671f3e442d50d944512a614eb82dc0z0zz5z52DxcKT');
INSERT INTO public.g2048_rounds VALUES ('0cc0e6b508dbc02232c89438e0b58086', '{"rows":5,"columns":5,"tiles":[{"id":543,"value":2,"row":0,"column":0},{"id":506,"value":8,"row":0,"column":3},{"id":542,"value":4,"row":0,"column":4},{"id":541,"value":2,"row":1,"column":2},{"id":456,"value":128,"row":1,"column":3},{"id":341,"value":256,"row":1,"column":4},{"id":525,"value":2,"row":2,"column":2},{"id":486,"value":8,"row":2,"column":3},{"id":536,"value":4,"row":2,"column":4},{"id":537,"value":2,"row":3,"column":1},{"id":531,"value":4,"row":3,"column":2},{"id":518,"value":128,"row":3,"column":3},{"id":535,"value":8,"row":3,"column":4},{"id":529,"value":4,"row":4,"column":0},{"id":519,"value":16,"row":4,"column":1},{"id":540,"value":8,"row":4,"column":2},{"id":523,"value":16,"row":4,"column":3},{"id":533,"value":2,"row":4,"column":4}],"score":3420,"moveCount":280,"won":false,"over":false,"lastMove":{"direction":"right","gained":0,"spawnedId":543},"internal":{"random":[1101153312,307656877,548179481,575],"nextId":544,"moves":"","checkpoints":[],"charges":{"swap":2,"remove":1}}}', 2, 1, 280, 1, 3420, 256, 1903867140000, 1903867140000, -1.903867140000005e+15, 84, 'office', 'guest-5053ba1f0c7e23cb1b06228a6ad695dc', 'Cy', '2z151zz02z02zjLOzz20314c11417871bacc29c30f63b55a01z279z510frPc3khTmMI3kieOFD35drGspJkvp6NY2QMT4KQ3nJDb53H6VYqsBDc3jIW43kUslBwJl5uSKHDQbkAFk4QQCIDwJlPC5JTz5z50FAiKE');
INSERT INTO public.g2048_rounds VALUES ('0078a71f666b4559f7cefe0cd3b0c819', NULL, 1, 1, 20, 0, 84, 16, 1903867140000, 1903867140000, -1.903867140000003e+15, -1, 'office', 'guest-5053ba1f0c7e23cb1b06228a6ad695dc', 'Cy', '2z57zz02z02zz1zf9da3cf069a887e09f484aeb176f390bz20z3kigiFZz5z53KwmKH');
INSERT INTO public.g2048_rounds VALUES ('f2ef67043c8edf1c61035298f0ec3f58', NULL, 1, 1, 20, 1, 80, 16, 1903867140000, 1903867140000, -1.903867140000001e+15, -1, 'members', '7', 'Ann', '2z49zzzzz1z79f996bc789eacd743a8da2fd2d28d86z20z58PLXjs2aeA7T');
ALTER TABLE ONLY public.g2048_bands
    ADD CONSTRAINT g2048_bands_pkey PRIMARY KEY (contest, band, stripe);
ALTER TABLE ONLY public.g2048_contests
    ADD CONSTRAINT g2048_contests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.g2048_migrations_lock
    ADD CONSTRAINT g2048_migrations_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.g2048_migrations
    ADD CONSTRAINT g2048_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.g2048_rounds
    ADD CONSTRAINT g2048_rounds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.g2048_rounds
    ADD CONSTRAINT g2048_tries UNIQUE (contest, player, number);
CREATE INDEX g2048_ranking ON public.g2048_rounds USING btree (contest, score, precedence, id) WHERE (best = 1);
CREATE TRIGGER g2048_bands_on_delete AFTER DELETE ON public.g2048_rounds FOR EACH ROW WHEN ((old.best = 1)) EXECUTE FUNCTION public.g2048_bands_on_delete();
CREATE TRIGGER g2048_bands_on_insert AFTER INSERT ON public.g2048_rounds FOR EACH ROW WHEN ((new.best = 1)) EXECUTE FUNCTION public.g2048_bands_on_insert();
CREATE TRIGGER g2048_bands_on_update AFTER UPDATE ON public.g2048_rounds FOR EACH ROW WHEN (((new.best <> old.best) OR ((new.best = 1) AND (((new.score)::bigint / 256) <> ((old.score)::bigint / 256))))) EXECUTE FUNCTION public.g2048_bands_on_update();
