<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ishitori</groupId>
    <artifactId>ishitori-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>ishitori-builtin</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.ishitori</groupId>
      <artifactId>ishitori-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
