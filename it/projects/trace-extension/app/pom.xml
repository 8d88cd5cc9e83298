<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.jfortran.it</groupId>
  <artifactId>traced</artifactId>
  <version>1.0</version>
  <packaging>fortran</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.jfortran</groupId>
        <artifactId>fortran-maven-plugin</artifactId>
        <version>@project.version@</version>
        <extensions>true</extensions>
        <dependencies>
          <dependency>
            <groupId>dev.jfortran.it</groupId>
            <artifactId>tracer</artifactId>
            <version>1.0</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
