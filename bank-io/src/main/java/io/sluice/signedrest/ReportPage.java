package io.sluice.signedrest;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** The answer from one of a bank's lists of reports. */
public record ReportPage(List<JsonNode> reports, String cursor, boolean more) {}
