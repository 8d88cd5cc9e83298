<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.jfortran.it.chain</groupId>
  <artifactId>libraries</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>

  <modules>
    <module>low</module>
    <module>middle</module>
    <module>high</module>
  </modules>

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
