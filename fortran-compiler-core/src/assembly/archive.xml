<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <baseDirectory>jfortran</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/jfortran</directory>
      <outputDirectory/>
      <includes>
        <include>**/bin/*</include>
      </includes>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/jfortran</directory>
      <outputDirectory/>
      <excludes>
        <exclude>**/bin/*</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
