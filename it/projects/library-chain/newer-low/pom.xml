<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.jfortran.it.chain</groupId>
  <artifactId>low</artifactId>
  <version>2.0</version>
  <packaging>fortran</packaging>

  <distributionManagement>
    <repository>
      <id>remote</id>
      <url>file://${session.executionRootDirectory}/../remote</url>
    </repository>
  </distributionManagement>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.jfortran</groupId>
        <artifactId>fortran-maven-plugin</artifactId>
        <version>@project.version@</version>
        <extensions>true</extensions>
      </plugin>
    </plugins>
  </build>
</project>
