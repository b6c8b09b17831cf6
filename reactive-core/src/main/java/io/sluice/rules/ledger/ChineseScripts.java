package io.sluice.rules.ledger;

/** Knows the two ways of writing Chinese. The rules use no library, so this is provided to them as a service. */
public interface ChineseScripts {
    /** The same text, with each Traditional character as its Simplified one. */
    String simplified(String text);
}
