package io.sluice.airstar;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** The answer from either of the bank's lists. */
public record ReportPage(List<JsonNode> reports, String cursor, boolean more) {}
