-- Version 1 of the database. Every later release opens it, so this file never changes.
PRAGMA user_version = 1;
CREATE TABLE rooms (id TEXT PRIMARY KEY, room TEXT NOT NULL, changed_at INTEGER NOT NULL);
CREATE TABLE health (id INTEGER PRIMARY KEY, checks INTEGER NOT NULL);
INSERT INTO rooms VALUES ('0123456789abcdef', '{"record":"{\"format\":\"pions-game\",\"version\":1,\"saved_at\":1700000000,\"game\":\"mastermind\",\"rules\":{\"pegs\":4,\"colors\":6,\"repeats\":true,\"scoring\":\"standard\"},\"clues\":[{\"guess\":\"aabb\",\"exact\":1,\"misplaced\":1}],\"turns\":12,\"maker\":\"human\",\"breaker\":\"human\",\"secret\":\"Zf9C8g\",\"id\":\"5d1f0c7a9b3e2468\",\"names\":[\"Ben\",\"Ana\"],\"series\":{\"won\":[0,1],\"drawn\":0}}","people":[{"key":"dca0480f7a2f27e70ab620f9303cb88436ccf0477d318ebc5111a4a29e5ebe94","reached":4},{"key":"160bccdc51b49cf61d0d03004cba7841e5a7469c1a20c687c9d02c99632c914c","reached":3}],"step":4,"began":2,"asked":["first","undo"],"declined":null}', 1700000000);
