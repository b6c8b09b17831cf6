package io.sluice.database;

import org.flywaydb.core.Flyway;

/** Brings the schema up to date. */
public final class Migrations {
    private Migrations() {}

    /** Returns how many migrations it ran. */
    public static int apply(DatabaseAddress address) {
        return flyway(address).migrate().migrationsExecuted;
    }

    public static int pending(DatabaseAddress address) {
        return flyway(address).info().pending().length;
    }

    private static Flyway flyway(DatabaseAddress address) {
        return Flyway.configure(Migrations.class.getClassLoader())
                .dataSource(address.jdbcUrl(), address.user(), address.password())
                .load();
    }
}
