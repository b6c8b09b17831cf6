package io.sluice.backoffice.matching;

import io.sluice.backoffice.matching.CreditSightings.Said;
import io.sluice.bank.SealedNumber;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.incoming.ApproveCredits;
import io.sluice.rules.cash.incoming.Credit;
import io.sluice.rules.cash.incoming.LineMark;
import io.sluice.rules.cash.incoming.Match.Why;
import io.sluice.rules.cash.incoming.Told;
import io.sluice.rules.exposure.PayerAccount;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.mandates.BankCode;
import io.sluice.rules.mandates.Iban;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.StoredJson;
import io.sluice.storage.vault.NumberVault;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads lines that have no Procedure, with all that their files have said of them. It blocks. */
record StrayCredits(Rows rows, NumberVault vault, Set<Integer> nameFields) {
    private static final int CLEARING_CODE = 3;
    private static final int SHORTEST_AFTER_CODE = 6;

    private static final String LINES = """
        SELECT id, channel, day, amount, ccy, array_to_string(reconciliation_id || also_in, ','), counterparty,
               sealed_reference, reference, bank_reference, sealed_narrative, narrative, why, coalesce(lasting, false)
        FROM statement_line LEFT JOIN held_credit ON line_id = id
        WHERE procedure_id IS NULL AND id = ANY($1) ORDER BY id""";

    private static final String SIGHTINGS = """
        SELECT line_id, reconciliation_id, sealed FROM credit_sighting JOIN reconciliation ON id = reconciliation_id
        WHERE line_id = ANY($1) AND state <> 'failed' ORDER BY id""";

    /**
     * A line as matching takes it.
     *
     * @param bankId its bank's reference, or else its only one, unless that had to be masked
     * @param held why it was last left to people although an account fitted
     */
    record Stray(
            Credit credit,
            @Nullable String bankId,
            List<String> ids,
            @Nullable Why held,
            boolean heldForGood) {}

    private record Line(
            long id,
            String channel,
            LocalDate day,
            Money amount,
            List<Long> files,
            @Nullable String payer,
            @Nullable String sealedReference,
            @Nullable String reference,
            @Nullable String bankReference,
            @Nullable String sealedNarrative,
            @Nullable String narrative,
            @Nullable Why held,
            boolean heldForGood) {}

    private record Sighted(long line, long file, String sealed) {}

    List<Stray> read(List<Long> ids) {
        List<Line> lines = rows.byNumbers(LINES, StrayCredits::line, ids.stream());
        Map<Long, List<Sighted>> sightings = rows
                .byNumbers(SIGHTINGS, cells -> new Sighted(cells.int8(), cells.int8(), cells.text()), ids.stream())
                .stream()
                .collect(Collectors.groupingBy(Sighted::line));
        Set<Long> approved = approved(lines.stream().flatMap(line -> line.files().stream()));
        return lines.stream()
                .map(line -> stray(line, sightings.getOrDefault(line.id(), List.of()), approved))
                .toList();
    }

    private Stray stray(Line line, List<Sighted> sightings, Set<Long> approved) {
        List<Told> told = new ArrayList<>();
        Set<String> ids = new LinkedHashSet<>();
        Set<Long> vouched = new HashSet<>(approved);
        boolean firstIsKept = false;
        for (Sighted sighting : sightings) {
            Said said = StoredJson.read(vault.decrypt(sighting.sealed()), Said.class);
            if (said.line() == line.id()
                    && said.channel().equals(line.channel())
                    && said.amount().equals(line.amount())) {
                if (said.trusted()) {
                    vouched.add(sighting.file());
                }
                firstIsKept |= sighting.file() == line.files().get(0);
                told.add(told(said, vouched.contains(sighting.file()) ? 0 : sighting.file(), ids));
            }
        }
        if (!firstIsKept) {
            // It was stored before its channel matched deposits, or as the answer to a question. Any of its files may
            // have added to it.
            var stored = new Said(
                    line.id(),
                    line.channel(),
                    line.amount(),
                    false,
                    line.payer(),
                    line.sealedReference() != null ? vault.decrypt(line.sealedReference()) : line.reference(),
                    line.bankReference(),
                    line.sealedNarrative() != null ? vault.decrypt(line.sealedNarrative()) : line.narrative());
            long unapproved = line.files().stream()
                    .filter(file -> !vouched.contains(file))
                    .findFirst()
                    .orElse(0L);
            told.add(told(stored, unapproved, ids));
        }
        return new Stray(
                new Credit(line.id(), line.channel(), line.day(), line.amount(), told),
                line.bankReference() != null || line.sealedReference() != null
                        ? line.bankReference()
                        : line.reference(),
                List.copyOf(ids),
                line.held(),
                line.heldForGood());
    }

    private Told told(Said said, long unapproved, Set<String> ids) {
        List<String> parts = LineText.parts(said.narrative());
        String reference = Objects.toString(said.reference(), "");
        ids.addAll(LineText.ids(List.of(Objects.toString(said.bankReference(), ""), reference, parts.get(0))));
        String text = reference + " / " + parts.get(0);
        SealedNumber number = seal(parts.get(1));
        List<Told.Registered> numbers = new ArrayList<>();
        PayerAccount account = null;
        if (number != null) {
            String plain = vault.reveal(number);
            String bank = BankCode.find(parts.get(2)).map(BankCode::code).orElse(null);
            account = new PayerAccount(number, bank, Iban.is(plain));
            numbers.add(new Told.Registered(number.digest(), null, bank));
            // Hong Kong's banks often write their clearing code before the number.
            if (plain.length() >= CLEARING_CODE + SHORTEST_AFTER_CODE) {
                numbers.add(new Told.Registered(
                        vault.seal(plain.substring(CLEARING_CODE)).digest(), plain.substring(0, CLEARING_CODE)));
            }
        }
        // Digits with spaces between them may be one number, or several.
        List<String> inText = Stream.of(text, text.replace("\n", "/"), text.replaceAll("\\s", "/"))
                .flatMap(Digits::accountLike)
                .distinct()
                .map(typed -> vault.seal(typed).digest())
                .distinct()
                .toList();
        Set<LineMark> marks = LineText.marks(parts);
        String name = said.payer();
        Name payer = name == null
                ? null
                : Name.of(
                        name,
                        marks.contains(LineMark.CUT_NAME) ? Set.of(name.codePointCount(0, name.length())) : nameFields);
        return new Told(unapproved, payer, account, numbers, text, inText, marks);
    }

    /** Null for a number that is missing, or that the bank has partly hidden. */
    private @Nullable SealedNumber seal(String written) {
        if (written.isEmpty()
                || written.toUpperCase(Locale.ROOT).contains("XXX")
                || written.chars().noneMatch(Character::isDigit)) {
            return null;
        }
        try {
            return vault.seal(written);
        } catch (IllegalArgumentException noNumber) {
            return null;
        }
    }

    private Set<Long> approved(Stream<Long> files) {
        return Set.copyOf(rows.byTexts(
                "SELECT (subject::json ->> 'reconciliation')::bigint FROM review WHERE id = ANY($1) AND state = 'APPROVED'",
                Cells::int8,
                files.distinct().map(file -> ApproveCredits.reviewOf(file).toString())));
    }

    private static Line line(Cells cells) {
        return new Line(
                cells.int8(),
                cells.text(),
                cells.value(LocalDate.class),
                new Money(cells.int8(), Currency.of(cells.text())),
                Stream.of(cells.text().split(",", -1)).map(Long::valueOf).toList(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optional(why -> Wire.parse(Why.class, why)),
                cells.bool());
    }
}
