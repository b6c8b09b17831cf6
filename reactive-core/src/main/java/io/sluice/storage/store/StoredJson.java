package io.sluice.storage.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.sluice.money.Currency;
import io.sluice.money.Percent;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.catalogue.Catalogue;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.review.ReviewId;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

/**
 * The JSON in the database's columns. Its names are the Java fields' in snake case, and {@code StoredNamesTest} holds
 * them to those of every release. A field may be added: an older row reads as zero, false, empty or null there.
 */
public final class StoredJson {
    static final JsonMapper MAPPER = leavingOutDefaults(JsonMapper.builder())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultVisibility(
                    visible -> visible.withFieldVisibility(Visibility.ANY).withIsGetterVisibility(Visibility.NONE))
            .changeDefaultPropertyInclusion(include -> include.withValueInclusion(Include.NON_NULL))
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            // A node must not drop what a newer one has written.
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .annotationIntrospector(new AbsentAsEmpty())
            .addModule(valuesAsText())
            .build();

    private StoredJson() {}

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    public static <T> T read(String json, Class<T> type) {
        return MAPPER.readValue(json, type);
    }

    /** Progress is written at every step, so it holds only what differs from a new Procedure's. */
    private static JsonMapper.Builder leavingOutDefaults(JsonMapper.Builder builder) {
        var unlessDefault = JsonInclude.Value.construct(Include.NON_DEFAULT, Include.ALWAYS);
        for (BizType type : BizType.values()) {
            Progress progress = Catalogue.lifecycle(type).newProgress();
            builder.withConfigOverride(progress.getClass(), config -> {
                config.setInclude(unlessDefault);
                if (!(progress instanceof BankProgress)) {
                    // 0.1.0 stored an empty one for every kind of Procedure.
                    config.setIgnorals(JsonIgnoreProperties.Value.forIgnoredProperties("bank"));
                }
            });
        }
        return builder.withConfigOverride(BankLeg.class, config -> config.setInclude(unlessDefault));
    }

    private static SimpleModule valuesAsText() {
        var module = new SimpleModule();
        asText(module, Currency.class, Currency::of);
        asText(module, Book.class, Book::new);
        asText(module, Percent.class, Percent::parse);
        asText(module, AccountId.class, text -> new AccountId(Long.parseLong(text)));
        asText(module, ProcedureId.class, text -> new ProcedureId(Long.parseLong(text)));
        asText(module, ProcedureRef.class, text -> new ProcedureId(Long.parseLong(text)));
        asText(module, ReviewId.class, text -> new ReviewId(UUID.fromString(text)));
        asText(module, CaseId.class, text -> new CaseId(UUID.fromString(text)));
        asText(module, BankAccountId.class, text -> new BankAccountId(Long.parseLong(text)));
        asText(module, PaymentFile.Id.class, text -> new PaymentFile.Id(UUID.fromString(text)));
        return module;
    }

    private static <T> void asText(SimpleModule module, Class<T> type, Function<String, T> parse) {
        module.addSerializer(type, ToStringSerializer.instance);
        module.addDeserializer(type, new ValueDeserializer<T>() {
            @Override
            public T deserialize(JsonParser parser, DeserializationContext context) {
                return parse.apply(parser.getString());
            }
        });
    }

    /** Reads a record's missing list or map as an empty one, unless the record gives null a meaning there. */
    @SuppressWarnings("serial")
    private static final class AbsentAsEmpty extends JacksonAnnotationIntrospector {
        @Override
        public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated annotated) {
            boolean neverNull = annotated instanceof AnnotatedParameter parameter
                    && parameter.getType().isContainerType()
                    && parameter.getDeclaringClass().isRecord()
                    && !parameter
                            .getDeclaringClass()
                            .getRecordComponents()[parameter.getIndex()]
                            .getAnnotatedType()
                            .isAnnotationPresent(Nullable.class);
            return neverNull ? JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY) : super.findSetterInfo(config, annotated);
        }
    }
}
