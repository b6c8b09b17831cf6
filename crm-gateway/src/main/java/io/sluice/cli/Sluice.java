package io.sluice.cli;

import io.sluice.server.Watchdog;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. A mistake gets one clear line and a non-zero exit, never a stack trace. */
@Command(
        name = "sluice",
        description = "Moves a brokerage's cash.",
        scope = ScopeType.INHERIT,
        subcommands = {
            DemoCommand.class,
            ServeCommand.class,
            MigrateCommand.class,
            VerifyCommand.class,
            ArchiveCommand.class,
            MovedCommand.class,
            RestoredCommand.class,
            ReencryptCommand.class,
            StatementCommand.class,
            ImportCommand.class,
            KeygenCommand.class,
            BankSimCommand.class,
            ConformCommand.class,
            TokenCommand.class
        })
public final class Sluice {
    private static final int MISTAKE = 2;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        Watchdog.start();
        System.exit(commandLine().execute(arguments));
    }

    public static CommandLine commandLine() {
        var sluice = new CommandLine(new Sluice());
        // Settings are too many to declare, so a command that takes them collects whatever else it is given.
        sluice.getSubcommands().values().stream()
                .filter(command -> command.getMixins().values().stream().anyMatch(SettingArguments.class::isInstance))
                .forEach(command -> command.setUnmatchedOptionsArePositionalParams(true));
        return sluice.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, arguments) -> {
                    CommandLine command = mistake.getCommandLine();
                    return complain(
                            command,
                            mistake.getMessage() + ". See `"
                                    + command.getCommandSpec().qualifiedName() + " --help`.");
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    LoggerFactory.getLogger(Sluice.class).debug("In full", failure);
                    return complain(command, explain(failure));
                });
    }

    /** Libraries wrap a plain cause in layers of their own. */
    private static String explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof org.springframework.boot.web.server.PortInUseException inUse) {
                return "Port " + inUse.getPort() + " is in use. Choose another.";
            }
            if (cause instanceof java.sql.SQLException || cause instanceof io.r2dbc.spi.R2dbcException) {
                return "The database cannot be used: " + cause.getMessage();
            }
            if (cause instanceof FileSystemException file) {
                return file.getFile() + " cannot be used: " + Objects.toString(file.getReason(), reason(file));
            }
        }
        return Objects.toString(failure.getMessage(), failure.toString());
    }

    /** The JDK gives these no reason but their class. */
    private static String reason(FileSystemException failure) {
        if (failure instanceof NoSuchFileException) {
            return "it or its folder does not exist";
        }
        return failure instanceof FileAlreadyExistsException ? "it exists already" : "access is denied";
    }

    private static int complain(CommandLine command, String message) {
        command.getErr().println("sluice: " + message.replaceAll("\\s*\\R\\s*", " "));
        return MISTAKE;
    }

    /** Keeps a service running until the process is told to stop, and then closes it. */
    static int runUntilStopped(Runnable close) throws InterruptedException {
        Watchdog.watchLog();
        Runtime.getRuntime().addShutdownHook(new Thread(close, "sluice-shutdown"));
        new CountDownLatch(1).await();
        return 0;
    }
}
