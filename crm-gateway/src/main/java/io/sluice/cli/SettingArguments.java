package io.sluice.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The arguments of the form {@code --some.name=value}. */
final class SettingArguments {
    static final String HELP =
            "%nSettings are given as --some.name=value, as environment variables, or in application.yaml."
                    + " docs/settings.md lists them.";

    @Parameters(hidden = true)
    List<String> given = new ArrayList<>();
}
