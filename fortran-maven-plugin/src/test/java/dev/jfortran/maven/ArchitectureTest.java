package dev.jfortran.maven;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.jfortran.maven.project.ProjectBuild;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PLUGIN = new ClassFileImporter()
            .importUrl(ProjectBuild.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void theCompilerIsUsedThroughItsApiAlone() {
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage("dev.jfortran..")
                        .and(resideOutsideOfPackages(
                                "dev.jfortran.maven..",
                                "dev.jfortran.api",
                                "dev.jfortran.api.model",
                                "dev.jfortran.api.options")))
                .check(PLUGIN);
    }

    @Test
    void onlyGoalsKnowOfMaven() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..mojo", "..help")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.maven..", "org.eclipse.aether..")
                .check(PLUGIN);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.jfortran.maven.(**)").should().beFreeOfCycles().check(PLUGIN);
    }
}
