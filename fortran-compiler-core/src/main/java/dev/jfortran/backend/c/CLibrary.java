package dev.jfortran.backend.c;

import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.dialect.MathOp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The functions of the C library that compilers know by name, and so expect to see declared as the standard does. The
 * generated C includes no header of the library, since the machine may have none.
 */
final class CLibrary {
    private static final Map<String, Prototype> PROTOTYPES = parse("""
        void:abort:
        void *:calloc:size_t,size_t
        int:feclearexcept:int
        int:fegetenv:void *
        int:feraiseexcept:int
        int:fesetenv:const void *
        int:fesetround:int
        int:feupdateenv:const void *
        void:free:void *
        void *:malloc:size_t
        void *:memchr:const void *,int,size_t
        int:memcmp:const void *,const void *,size_t
        void *:memcpy:void *,const void *,size_t
        void *:memmove:void *,const void *,size_t
        void *:memset:void *,int,size_t
        int:puts:const char *
        void *:realloc:void *,size_t
        int:strcmp:const char *,const char *
        char *:strcpy:char *,const char *
        size_t:strlen:const char *
        int:strncmp:const char *,const char *,size_t
        char *:strncpy:char *,const char *,size_t
        """);

    private static final Set<String> MATHEMATICAL = mathematical();

    private CLibrary() {}

    /** The standard's prototype, if it has types that the IR lacks. */
    static @Nullable Prototype prototype(String name) {
        return PROTOTYPES.get(name);
    }

    /** Whether generated code may call this function although the module does not declare it. */
    static boolean knows(String name) {
        return PROTOTYPES.containsKey(name) || MATHEMATICAL.contains(name);
    }

    /** The type that stands in the IR for one of the library's, and converts to and from it unaided. */
    static String plain(String type) {
        return switch (type) {
            case "void *", "const void *", "const char *", "char **" -> CTypes.ADDRESS;
            case "size_t" -> "int64_t";
            case "int" -> "int32_t";
            default -> type;
        };
    }

    private static Map<String, Prototype> parse(String table) {
        Map<String, Prototype> prototypes = new HashMap<>();
        for (String line : table.lines().toList()) {
            String[] fields = line.split(":", -1);
            prototypes.put(
                    fields[1],
                    new Prototype(fields[0], fields[2].isEmpty() ? List.of() : List.of(fields[2].split(",", -1))));
        }
        return Map.copyOf(prototypes);
    }

    private static Set<String> mathematical() {
        List<String> stems = new ArrayList<>(List.of("fmod", "fmin", "fmax"));
        for (MathOp kind : MathOp.values()) {
            stems.add(kind.libmName());
        }
        Set<String> names = new HashSet<>();
        for (String stem : stems) {
            for (FloatType type : FloatType.values()) {
                names.add(MathOp.libmName(stem, type));
            }
        }
        return Set.copyOf(names);
    }
}
