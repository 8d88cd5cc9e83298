<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>@groupId@</groupId>
  <artifactId>@artifactId@</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>fortran</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.jfortran</groupId>
        <artifactId>fortran-maven-plugin</artifactId>
        <version>@pluginVersion@</version>
        <extensions>true</extensions>
      </plugin>
    </plugins>
  </build>
</project>
