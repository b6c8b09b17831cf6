package io.sluice.api.reconciliation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.api.reconciliation.BankFiles.Movement;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A random day reaches Sluice as one whole statement, perhaps in pages, and as any stretches of it in other formats, in
 * any order and packing. Few amounts, payers and narratives are used, so that lines are often alike.
 * {@code -Dsluice.days=N} tries more seeds.
 */
class EachMovementOnceTest extends StatementSteps {
    private static final int DAYS = Integer.getInteger("sluice.days", 40);
    private static final int DAYS_PER_CHANNEL = 10;
    private static final List<Long> AMOUNTS = List.of(70L, 70L, 70L, 100L, -70L);
    private static final List<String> PAYERS = List.of("CHAN TAI MAN", "LEE SIU MING");

    @BeforeAll
    static void start() throws IOException {
        start(IntStream.rangeClosed(0, DAYS / DAYS_PER_CHANNEL)
                .mapToObj(number -> "random" + number)
                .toList());
    }

    static IntStream seeds() {
        return IntStream.range(0, DAYS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyMovementIsStoredExactlyOnce(int seed) {
        var random = new Random(seed * 7919L);
        String channel = "random" + seed / DAYS_PER_CHANNEL;
        LocalDate day = today().minusDays(1 + 5L * (seed % DAYS_PER_CHANNEL));
        List<Movement> movements = movements(random, seed);
        var bank = new BankFiles(day, random.nextInt(3) == 0);
        List<String> files = new ArrayList<>(wholeStatement(random, bank, movements));
        IntStream.range(0, 1 + random.nextInt(4))
                .forEach(number -> files.add(stretch(random, bank, movements, "R" + number + "X" + seed)));
        files.add(files.get(random.nextInt(files.size())));
        Collections.shuffle(files, random);
        List<String> truth =
                movements.stream().map(one -> Long.toString(one.amount() * 100)).toList();
        String where = " WHERE channel = '%s' AND day = '%s'".formatted(channel, day);

        for (int from = 0, to; from < files.size(); from = to) {
            to = Math.min(files.size(), from + (random.nextInt(4) == 0 ? 3 : 1));
            uploadBytes(
                    channel,
                    day,
                    to - from == 1 ? files.get(from).getBytes(UTF_8) : BankFiles.zip(files.subList(from, to)));
            List<String> stored =
                    new ArrayList<>(sandbox.database().column("SELECT amount::text FROM statement_line" + where));
            truth.forEach(stored::remove);
            assertThat(stored)
                    .as("stored twice, after%n%s", String.join("\n", files.subList(0, to)))
                    .isEmpty();
        }

        assertThat(sandbox.database().column("SELECT amount::text FROM statement_line" + where))
                .as("after%n%s", String.join("\n", files))
                .containsExactlyInAnyOrderElementsOf(truth);
        assertThat(sandbox.database().number("SELECT count(*) FROM statement_question" + where + " AND state = 'open'"))
                .as("questions, after%n%s", String.join("\n", files))
                .isZero();
    }

    private static List<Movement> movements(Random random, int seed) {
        List<Movement> movements = new ArrayList<>();
        long balance = 1000L * (seed + 1);
        LocalTime time = LocalTime.of(6, 0);
        for (int number = 3 + random.nextInt(6); number > 0; number--) {
            long amount = any(random, AMOUNTS);
            balance += amount;
            time = time.plusSeconds(61 + random.nextInt(5000));
            String reference = any(random, List.of("", "", "", "TRF", "INV" + seed + "N" + number));
            movements.add(new Movement(
                    amount,
                    balance,
                    time,
                    "FT" + seed + "B0000" + number,
                    reference,
                    any(random, PAYERS),
                    any(random, List.of("FPS", "FPS", "RENT"))));
        }
        return movements;
    }

    private static List<String> wholeStatement(Random random, BankFiles bank, List<Movement> movements) {
        boolean swift = random.nextBoolean();
        boolean timed = random.nextBoolean();
        int size = 1 + random.nextInt(movements.size() + 1);
        List<String> pages = new ArrayList<>();
        for (int from = 0; from < movements.size(); from += size) {
            List<Movement> lines = movements.subList(from, Math.min(from + size, movements.size()));
            boolean last = from + size >= movements.size();
            pages.add(
                    swift
                            ? bank.mt940(lines, pages.size() + 1, last)
                            : bank.camt053(lines, pages.size() + 1, last, timed));
        }
        return pages;
    }

    private static String stretch(Random random, BankFiles bank, List<Movement> movements, String name) {
        int from = random.nextInt(movements.size());
        List<Movement> lines =
                new ArrayList<>(movements.subList(from, from + 1 + random.nextInt(movements.size() - from)));
        if (random.nextBoolean()) {
            Collections.reverse(lines);
        }
        return switch (random.nextInt(6)) {
            case 0 -> bank.mt942(lines, name);
            case 1 -> bank.camt052(lines, name, random.nextBoolean());
            case 2 -> bank.camt054(lines, name, random.nextBoolean());
            case 3 -> lines.get(0).amount() > 0 ? bank.mt910(lines.get(0), name) : bank.mt942(lines, name);
            default -> bank.csv(lines, random.nextBoolean(), random.nextBoolean());
        };
    }

    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
