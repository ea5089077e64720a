<?xml version="1.0" encoding="UTF-8"?>
<!-- A project that uses climgraph as a library. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>example</artifactId>
  <version>1</version>
  <dependencies>
    <dependency><groupId>org.climgraph</groupId><artifactId>climgraph</artifactId><version>0.1.0</version></dependency>
  </dependencies>
  <build>
    <plugins><plugin><artifactId>maven-dependency-plugin</artifactId><version>3.8.1</version></plugin></plugins>
  </build>
</project>
