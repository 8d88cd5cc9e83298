package dev.jfortran.generator.asdl;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes all Java sources that follow from the ASDL. */
public final class AsdlGenerator {
    private AsdlGenerator() {}

    /** Takes the folder of {@code ASR.asdl} and {@code storage-policy.txt}, and the output folder. */
    public static void main(String[] arguments) throws IOException {
        String asdl = Files.readString(Path.of(arguments[0], "ASR.asdl"));
        String policy = Files.readString(Path.of(arguments[0], "storage-policy.txt"));
        for (JavaFile file : generate(asdl, policy)) {
            file.writeTo(Path.of(arguments[1]));
        }
    }

    static List<JavaFile> generate(String asdl, String policy) {
        Schema schema = AsdlParser.parse(asdl);
        Dialect dialect = new Dialect(schema, new StoragePolicy(policy));
        List<JavaFile> files = new ArrayList<>();
        for (Definition type : schema.definitions()) {
            files.add(file(Names.ASR, new NodeClasses(schema).generate(type)));
        }
        files.add(file(Names.MODULE_FILES, new Serializer(schema).encoder()));
        files.add(file(Names.MODULE_FILES, new Serializer(schema).decoder()));
        files.add(file(Names.DIALECT, new OpTables(dialect).generate()));
        files.add(file(Names.DIALECT, new OpBuilders(dialect).builder()));
        files.add(file(Names.DIALECT, new OpBuilders(dialect).conversion()));
        files.add(file(Names.DIALECT, new OpViews(dialect).factory()));
        for (Definition type : dialect.types()) {
            files.add(file(Names.DIALECT, new OpViews(dialect).generate(type)));
        }
        return files;
    }

    private static JavaFile file(String packageName, TypeSpec type) {
        return JavaFile.builder(packageName, type)
                .addFileComment("Generated from ASR.asdl. Do not edit.")
                .indent("    ")
                .build();
    }
}
