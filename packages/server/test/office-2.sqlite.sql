BEGIN TRANSACTION;
CREATE TABLE g2048_bands (contest text not null, band bigint not null,
    stripe text not null, players integer not null, primary key (contest, band, stripe));
INSERT INTO "g2048_bands" VALUES('office',0,'8',1);
INSERT INTO "g2048_bands" VALUES('office',0,'5',1);
INSERT INTO "g2048_bands" VALUES('office',0,'c',0);
INSERT INTO "g2048_bands" VALUES('office',14,'c',1);
INSERT INTO "g2048_bands" VALUES('members',0,'7',1);
CREATE TABLE "g2048_contests" ("id" text primary key, "rules" text not null);
INSERT INTO "g2048_contests" VALUES('office','{"size":5,"target":2048,"fourChance":0.1,"startTiles":2,"startScore":0,"powerUps":{"swap":2,"remove":2},"timeLimit":300}');
INSERT INTO "g2048_contests" VALUES('members','{"size":4,"target":2048,"fourChance":0.1,"startTiles":2,"startScore":0}');
CREATE TABLE "g2048_migrations" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "g2048_migrations" VALUES('0001-contests-and-rounds','2030-05-01T11:59:00.000Z');
INSERT INTO "g2048_migrations" VALUES('0002-bands','2030-05-01T11:59:00.001Z');
CREATE TABLE "g2048_migrations_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "g2048_migrations_lock" VALUES('migration_lock',0);
CREATE TABLE "g2048_rounds" ("id" text primary key, "game" text, "number" integer not null, "revision" integer not null, "moves" integer not null, "best" integer not null, "score" double precision not null, "top_tile" double precision not null, "dealt_at" double precision not null, "played_at" double precision not null, "precedence" double precision not null, "to_beat" double precision not null, "contest" text not null, "player" text not null, "name" text not null, "code" text not null, constraint "g2048_tries" unique ("contest", "player", "number"));
INSERT INTO "g2048_rounds" VALUES('bf45f8af89fe191885d6b1f6c8691fe2',NULL,1,1,0,1,0.0,4.0,1903867140000.0,1903867140000.0,-1.90386714e+15,-1.0,'office','guest-5b0e16c4a1c0a32f88cc4cc6181f2b18','Ann','2z49zz02z02zz1zb5a94b4b60f212013fac9d1ada308575z0zz5z50ugcbx');
INSERT INTO "g2048_rounds" VALUES('cb82a986ad33e040afcf39a6193d9814',NULL,1,1,0,1,0.0,4.0,1903867140000.0,1903867140000.0,-1.90386714000000099996e+15,-1.0,'office','guest-943256b6ad370d9e61db209b47ebfd45','ANN','2z49zz02z02zz1zd151d6f36e868efbc6b23aee243a5300z0zz5z513TpXV');
INSERT INTO "g2048_rounds" VALUES('705fa1c196b9cddc8e17020758a8c8e2',NULL,1,1,20,0,92.0,16.0,1903867140000.0,1903867140000.0,-1.90386714000000300001e+15,-1.0,'office','guest-5053ba1f0c7e23cb1b06228a6ad695dc','Cy','2z57zz02z02zz1z43c6ddee19e1f3fe1ec70e748efa4ffaz20z363BAKWz5z52XsnE0');
INSERT INTO "g2048_rounds" VALUES('e4d444ce2ef5d227749d382841a12d8e','{"rows":5,"columns":5,"tiles":[{"id":546,"value":2,"row":1,"column":1},{"id":540,"value":2,"row":1,"column":2},{"id":524,"value":8,"row":1,"column":3},{"id":525,"value":4,"row":1,"column":4},{"id":519,"value":2,"row":2,"column":1},{"id":507,"value":16,"row":2,"column":2},{"id":405,"value":256,"row":2,"column":3},{"id":536,"value":4,"row":2,"column":4},{"id":535,"value":2,"row":3,"column":2},{"id":545,"value":256,"row":3,"column":3,"mergedFrom":[461,541]},{"id":515,"value":8,"row":3,"column":4},{"id":544,"value":16,"row":4,"column":1,"mergedFrom":[542,529]},{"id":375,"value":32,"row":4,"column":2},{"id":538,"value":4,"row":4,"column":3},{"id":543,"value":2,"row":4,"column":4}],"score":3744,"moveCount":280,"won":false,"over":false,"lastMove":{"direction":"right","gained":272,"spawnedId":546},"internal":{"random":[1445869517,-350596958,-1563667677,575],"nextId":547,"moves":"","checkpoints":[],"charges":{"swap":2,"remove":1}}}',2,1,280,1,3744.0,256.0,1903867140000.0,1903867140000.0,-1.90386714000000499998e+15,92.0,'office','guest-5053ba1f0c7e23cb1b06228a6ad695dc','Cy','2z151zz02z02zjLOzz1562e241f9ec3c49b257363b94679199z279z3l3ylPuJlPJ6093kigOqI3kU9i6896BxI8c2lxqf1x3n2FmIU3l35Kor3r5RNyw3kU9iZEEQdmAKG49FRDva3kighev3kigYr2z5z50IIgn3');
INSERT INTO "g2048_rounds" VALUES('e3dba04b7afa292cf1c51b7d0538aee9',NULL,1,1,20,1,132.0,32.0,1903867140000.0,1903867140000.0,-1.90386714000000099996e+15,-1.0,'members','7','Ann','2z49zzzzz1z1bc503ad9ddd0b307be77296569ada4dz20z3kPJ3mQ3SoGcP');
CREATE INDEX "g2048_ranking" on "g2048_rounds" ("contest", "score", "precedence", "id") where "best" = 1;
CREATE TRIGGER g2048_bands_on_insert after insert on g2048_rounds for each row when (new.best = 1) begin insert into g2048_bands values (new.contest, cast(new.score as bigint) / 256, substr(new.player, length(new.player)), new.best)
    on conflict (contest, band, stripe) do update set players = g2048_bands.players + new.best; end;
CREATE TRIGGER g2048_bands_on_update after update on g2048_rounds for each row when (new.best <> old.best or (new.best = 1 and cast(new.score as bigint) / 256 <> cast(old.score as bigint) / 256)) begin insert into g2048_bands values (new.contest, cast(new.score as bigint) / 256, substr(new.player, length(new.player)), new.best)
    on conflict (contest, band, stripe) do update set players = g2048_bands.players + new.best;update g2048_bands set players = players - old.best
    where (contest, band, stripe) = (old.contest, cast(old.score as bigint) / 256, substr(old.player, length(old.player))); end;
CREATE TRIGGER g2048_bands_on_delete after delete on g2048_rounds for each row when (old.best = 1) begin update g2048_bands set players = players - old.best
    where (contest, band, stripe) = (old.contest, cast(old.score as bigint) / 256, substr(old.player, length(old.player))); end;
COMMIT;
