package io.sluice.frames;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.bank.SealedNumber;
import io.sluice.bankwire.Messages;
import io.sluice.bankwire.NoAnswer;
import io.sluice.rules.kernel.Wire;
import io.sluice.sm2.Sm2;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * A request, an answer or a one-way message on the socket.
 *
 * @param id set in a request that wants an answer
 * @param re in an answer, the id of its request
 * @param verb set unless it is an answer
 */
public record Letter(
        @Nullable Long id, @Nullable Long re, @Nullable String verb, ObjectNode body) {
    private static final int SALT_BYTES = 16;

    public static Letter request(long id, Enum<?> verb, ObjectNode body) {
        return new Letter(id, null, Wire.name(verb), body);
    }

    public static Letter oneWay(Enum<?> verb, Object body) {
        return new Letter(null, null, Wire.name(verb), Messages.tree(body));
    }

    public Letter answer(Object answer) {
        return new Letter(null, id, null, Messages.tree(answer));
    }

    public boolean says(Enum<?> wanted) {
        return Wire.name(wanted).equals(verb);
    }

    /** Puts the account number back in its place. Throws {@link NoAnswer} if the item cannot be read. */
    public static Letter from(FrameItem item) {
        Letter letter = Messages.read(Messages.parse(item.text().getBytes(UTF_8)), Letter.class);
        if (letter.body == null) {
            throw NoAnswer.unknown("A message has no body");
        }
        if (!item.hidden().isEmpty()) {
            String number = item.hidden().substring(item.hidden().indexOf(':') + 1);
            if (!SealedNumber.mask(number)
                    .equals(letter.body.path(Messages.ACCOUNT_NUMBER).asString(""))) {
                throw NoAnswer.unknown("A message's two parts name different accounts");
            }
            letter.body.put(Messages.ACCOUNT_NUMBER, number);
        }
        return letter;
    }

    /**
     * What can be made out of a signed item that {@link #from} refuses: whom it is for, and which report it is. It says
     * nothing else, so it reads as an unknown outcome or an unreadable report, and holds up no other message.
     */
    static Letter salvaged(FrameItem item) {
        ObjectNode whole = Messages.parseLeniently(item.text().getBytes(UTF_8));
        ObjectNode body = whole.get("body") instanceof ObjectNode given ? given : whole.objectNode();
        whole.set("body", body.retain("sequence", Messages.ACCOUNT_NUMBER));
        return Messages.read(whole, Letter.class);
    }

    /** Moves the account number to the hidden part, and leaves it masked in the text. */
    public FrameItem item() {
        String number = body.path(Messages.ACCOUNT_NUMBER).asString("");
        if (number.isEmpty()) {
            return new FrameItem(Messages.JSON.writeValueAsString(this), "");
        }
        byte[] salt = new byte[SALT_BYTES];
        Sm2.RANDOM.nextBytes(salt);
        var masked = new Letter(id, re, verb, body.deepCopy().put(Messages.ACCOUNT_NUMBER, SealedNumber.mask(number)));
        return new FrameItem(
                Messages.JSON.writeValueAsString(masked), Base64.getEncoder().encodeToString(salt) + ":" + number);
    }

    @Override
    public String toString() {
        return item().text();
    }
}
