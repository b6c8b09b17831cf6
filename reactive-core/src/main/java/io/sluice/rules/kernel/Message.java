package io.sluice.rules.kernel;

import java.util.List;

/**
 * Something that Sluice tells people. Rules and the console go by its code and arguments, and never by its English.
 *
 * @param text the English, for whoever does not know the code
 */
public record Message(String code, List<String> arguments, String text) {}
