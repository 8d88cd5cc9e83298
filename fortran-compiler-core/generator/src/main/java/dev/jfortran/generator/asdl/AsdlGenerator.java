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

    /** Takes the folder of {@code ASR.asdl} and the output folder. */
    public static void main(String[] arguments) throws IOException {
        for (JavaFile file : generate(Files.readString(Path.of(arguments[0], "ASR.asdl")))) {
            file.writeTo(Path.of(arguments[1]));
        }
    }

    static List<JavaFile> generate(String asdl) {
        Schema schema = AsdlParser.parse(asdl);
        List<JavaFile> files = new ArrayList<>();
        for (Definition type : schema.definitions()) {
            files.add(file(Names.ASR, new NodeClasses(schema).generate(type)));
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
