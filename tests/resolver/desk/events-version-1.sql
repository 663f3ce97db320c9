-- An event log as schema version 1 wrote it. Every later release must open it, so never edit this file.
PRAGMA user_version = 1;
CREATE TABLE event (
    id TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, level TEXT NOT NULL,
    opened TEXT NOT NULL, once TEXT UNIQUE);
CREATE TABLE revision (
    event TEXT NOT NULL REFERENCES event ON DELETE CASCADE, entry INTEGER NOT NULL, revision INTEGER NOT NULL,
    at TEXT NOT NULL, fields TEXT NOT NULL, once TEXT,
    PRIMARY KEY (event, entry, revision), UNIQUE (event, once));
INSERT INTO event VALUES ('0123456789ab', '00112233445566778899aabbccddeeff', 'Winter Cup', 'competitive', '2026-12-20T09:00:00Z', NULL);
INSERT INTO revision VALUES
    ('0123456789ab', 1, 1, '2026-12-20T10:00:00Z', '{"kind": "ruling", "round": "1", "table": "4", "player": "", "judge": "Ada", "note": "", "question": "Does Ward stop it?", "ruling": "No.", "rules_version": "2.2.0", "section": "", "infraction": "", "action": "", "minutes_late": null, "upgraded": false, "withdrawn": false}', NULL),
    ('0123456789ab', 2, 1, '2026-12-20T11:00:00Z', '{"kind": "correction", "round": "2", "table": "7", "player": "Zoë", "judge": "Ada", "note": "", "question": "", "ruling": "", "rules_version": "", "section": "3.2", "infraction": "Slow Play", "action": "Warning", "minutes_late": null, "upgraded": false, "withdrawn": false}', NULL),
    ('0123456789ab', 2, 2, '2026-12-20T11:05:00Z', '{"kind": "correction", "round": "2", "table": "8", "player": "Zoë", "judge": "Ada", "note": "", "question": "", "ruling": "", "rules_version": "", "section": "3.2", "infraction": "Slow Play", "action": "Warning", "minutes_late": null, "upgraded": false, "withdrawn": false}', NULL);
