package io.sluice.storage.store;

import io.sluice.rules.settings.Settings;
import io.sluice.storage.sql.Database;
import reactor.core.publisher.Mono;

/** Reads the settings as they are now, whichever node changed them last. */
public record CurrentSettings(SettingTable table, Database database) {
    public Mono<Settings> read() {
        return table.read(database.readers());
    }
}
