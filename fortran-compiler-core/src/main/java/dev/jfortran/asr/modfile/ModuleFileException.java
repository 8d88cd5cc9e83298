package dev.jfortran.asr.modfile;

/** A file that this compiler cannot use. The message reads on from the file's name: "is damaged". */
public final class ModuleFileException extends Exception {
    private static final long serialVersionUID = 1;

    ModuleFileException(String message) {
        super(message);
    }
}
