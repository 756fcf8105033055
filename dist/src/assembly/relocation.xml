<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.cardhouse</groupId>
  <artifactId>@artifact@</artifactId>
  <version>@from@</version>
  <distributionManagement>
    <relocation>
      <groupId>dev.cardhouse</groupId>
      <artifactId>@artifact@</artifactId>
      <version>@to@</version>
      <message>This Cardhouse carries @to@, which keeps all of @from@.</message>
    </relocation>
  </distributionManagement>
</project>
