package io.sluice.storage.archive;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** All that leaves the database with one Procedure. Each row maps its columns' names to their values, without the nulls. */
public record ProcedureRows(long id, Map<String, List<Map<String, Object>>> byTable) {
    public static final String PROCEDURE = "procedure";
    public static final String POSTING = "posting";
    public static final List<String> TABLES = List.of(PROCEDURE, "flow_run", POSTING, "bank_message", "funds_step");

    static final JsonMapper JSON = new JsonMapper();

    private static final TypeReference<LinkedHashMap<String, Object>> ROW = new TypeReference<>() {};

    public ProcedureRows(long id) {
        this(id, new LinkedHashMap<>());
        TABLES.forEach(table -> byTable.put(table, new ArrayList<>()));
    }

    /** The column that names the Procedure. */
    public static String idColumn(String table) {
        return table.equals(PROCEDURE) ? "id" : "procedure_id";
    }

    /** Reads what PostgreSQL's {@code to_json} gives for a row. */
    public static Map<String, Object> row(String json) {
        Map<String, Object> row = JSON.readValue(json, ROW);
        row.values().removeIf(Objects::isNull);
        return row;
    }

    public static long number(Map<String, Object> row, String column) {
        return ((Number) Objects.requireNonNull(row.get(column), column)).longValue();
    }

    /** Several Procedures' rows of one table, as {@code json_populate_recordset} takes them. */
    public static String asJson(List<ProcedureRows> procedures, String table) {
        return JSON.writeValueAsString(
                procedures.stream().flatMap(one -> one.in(table).stream()).toList());
    }

    public List<Map<String, Object>> in(String table) {
        return Objects.requireNonNull(byTable.get(table), table);
    }

    /** Its own row. */
    public Map<String, Object> procedure() {
        return in(PROCEDURE).get(0);
    }
}
