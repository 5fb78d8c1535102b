BEGIN TRANSACTION;
CREATE TABLE g2048_bands (contest text not null, band bigint not null,
    stripe text not null, players integer not null, primary key (contest, band, stripe));
INSERT INTO "g2048_bands" VALUES('first',0,'2',1);
CREATE TABLE "g2048_contests" ("id" text primary key, "rules" text not null);
INSERT INTO "g2048_contests" VALUES('first','{"size":3,"target":2048,"fourChance":0.1,"startTiles":2,"startScore":0,"moveLimit":12}');
CREATE TABLE "g2048_migrations" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "g2048_migrations" VALUES('0001-contests-and-rounds','2026-12-25T16:44:09.260Z');
INSERT INTO "g2048_migrations" VALUES('0002-bands','2026-12-25T21:05:40.701Z');
CREATE TABLE "g2048_migrations_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "g2048_migrations_lock" VALUES('migration_lock',0);
CREATE TABLE "g2048_rounds" ("id" text primary key, "game" text, "number" integer not null, "revision" integer not null, "moves" integer not null, "best" integer not null, "score" double precision not null, "top_tile" double precision not null, "dealt_at" double precision not null, "played_at" double precision not null, "precedence" double precision not null, "to_beat" double precision not null, "contest" text not null, "player" text not null, "name" text not null, "code" text not null, constraint "g2048_tries" unique ("contest", "player", "number"));
INSERT INTO "g2048_rounds" VALUES('8ca43e17f3f2b0771499fde3eb1fe8d3',NULL,1,1,12,1,36.0,8.0,1798217049336.0,1798217049566.0,-1.798217049566e+15,-1.0,'first','guest-73a95639841972576c0d8cfbf9618632','Zoë','2z54z12zzzzzc3414c6d6db0010ce17e46bf24e50e9cz12zAphe3kxz3z30UXAjM');
INSERT INTO "g2048_rounds" VALUES('4781b6b24981bc39f662d20a979d4345','{"rows":3,"columns":3,"tiles":[{"id":4,"value":4,"row":0,"column":0},{"id":7,"value":4,"row":0,"column":1,"mergedFrom":[5,6]},{"id":2,"value":2,"row":0,"column":2},{"id":8,"value":2,"row":1,"column":0}],"score":8,"moveCount":4,"won":false,"over":false,"lastMove":{"direction":"up","gained":4,"spawnedId":8},"internal":{"random":[-308759949,659918928,-608041545,25],"nextId":9,"moves":"","checkpoints":[]}}',2,2,4,0,8.0,4.0,1798217049649.0,1798232740713.0,-1.798232740713e+15,36.0,'first','guest-73a95639841972576c0d8cfbf9618632','Zoë','2z53z12zzzzzb50c2136088514986246f1d435a6a0e2z4z0000000z3z30HaWX1');
CREATE INDEX "g2048_ranking" on "g2048_rounds" ("contest", "score", "precedence", "id") where "best" = 1;
CREATE TRIGGER g2048_bands_on_insert after insert on g2048_rounds for each row when (new.best = 1) begin insert into g2048_bands values (new.contest, cast(new.score as bigint) / 256, substr(new.player, length(new.player)), new.best)
    on conflict (contest, band, stripe) do update set players = g2048_bands.players + new.best; end;
CREATE TRIGGER g2048_bands_on_update after update on g2048_rounds for each row when (new.best <> old.best or (new.best = 1 and cast(new.score as bigint) / 256 <> cast(old.score as bigint) / 256)) begin insert into g2048_bands values (new.contest, cast(new.score as bigint) / 256, substr(new.player, length(new.player)), new.best)
    on conflict (contest, band, stripe) do update set players = g2048_bands.players + new.best;update g2048_bands set players = players - old.best
    where (contest, band, stripe) = (old.contest, cast(old.score as bigint) / 256, substr(old.player, length(old.player))); end;
CREATE TRIGGER g2048_bands_on_delete after delete on g2048_rounds for each row when (old.best = 1) begin update g2048_bands set players = players - old.best
    where (contest, band, stripe) = (old.contest, cast(old.score as bigint) / 256, substr(old.player, length(old.player))); end;
COMMIT;
