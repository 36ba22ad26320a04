package dev.detent.jackson;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.lang.reflect.Type;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.type.LogicalType;

/** Jackson's settings for payloads. */
final class Mappers {
    private Mappers() {}

    /** Stored payloads depend on these settings, so what they write must never change. */
    static ObjectMapper strict() {
        return JsonMapper.builder()
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
                // A derived property, such as isEmpty(), could be written but not read.
                .enable(MapperFeature.REQUIRE_SETTERS_FOR_GETTERS)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(EnumFeature.READ_ENUMS_USING_TO_STRING, EnumFeature.WRITE_ENUMS_USING_TO_STRING)
                .enable(DateTimeFeature.WRITE_DATES_WITH_ZONE_ID)
                .disable(DateTimeFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
                .build();
    }

    /** A copy of a mapper in which nothing in the text can choose or load a class. */
    static ObjectMapper withoutClassNames(ObjectMapper mapper) {
        return mapper.rebuild()
                .deactivateDefaultTyping()
                .addModule(new NoClassNames())
                .build();
    }

    /** As the last module, it overrules what annotations and the other modules say. */
    private static final class NoClassNames extends SimpleModule {
        private static final long serialVersionUID = 1;

        @Override
        public void setupModule(SetupContext context) {
            context.insertAnnotationIntrospector(new NoTypeIds());
            context.addDeserializerModifier(new NoClassValues());
        }
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    private static final class NoTypeIds extends NopAnnotationIntrospector {
        private static final long serialVersionUID = 1;
        private static final JsonTypeInfo.Value NONE =
                JsonTypeInfo.Value.from(NoTypeIds.class.getAnnotation(JsonTypeInfo.class));

        @Override
        public JsonTypeInfo.Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated annotated) {
            return NONE;
        }
    }

    /** Jackson would load and initialize the class that such a value names. */
    private static final class NoClassValues extends ValueDeserializerModifier {
        private static final long serialVersionUID = 1;
        private static final String REASON = "a class is never read from a snapshot";

        @Override
        public ValueDeserializer<?> modifyDeserializer(
                DeserializationConfig config, BeanDescription.Supplier bean, ValueDeserializer<?> usual) {
            if (!bean.getType().isTypeOrSubTypeOf(Type.class)) {
                return usual;
            }
            return new ValueDeserializer<Object>() {
                @Override
                public Object deserialize(JsonParser parser, DeserializationContext context) {
                    return context.reportInputMismatch(Class.class, REASON);
                }
            };
        }

        @Override
        public KeyDeserializer modifyKeyDeserializer(
                DeserializationConfig config, JavaType type, KeyDeserializer usual) {
            if (!type.isTypeOrSubTypeOf(Type.class)) {
                return usual;
            }
            return new KeyDeserializer() {
                @Override
                public Object deserializeKey(String key, DeserializationContext context) {
                    return context.reportInputMismatch(Class.class, REASON);
                }
            };
        }
    }
}
