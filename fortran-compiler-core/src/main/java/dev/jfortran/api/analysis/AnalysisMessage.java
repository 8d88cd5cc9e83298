package dev.jfortran.api.analysis;

import dev.jfortran.diagnostics.Message;

/** The errors that arise between the front end and the files around it. */
enum AnalysisMessage implements Message {
    UNUSABLE_MODULE_FILE("%s");

    private final String format;

    AnalysisMessage(String format) {
        this.format = format;
    }

    @Override
    public String format() {
        return format;
    }
}
