<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cardhouse</groupId>
    <artifactId>cardhouse</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>cardhouse-dist</artifactId>

  <name>Cardhouse distribution</name>
  <description>Launchers, packages, end-to-end tests and benchmarks.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>cardhouse-app</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>the-house</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>freecell-reserve</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>freecell</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>klondike</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>spider</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>golf</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>pyramid</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
