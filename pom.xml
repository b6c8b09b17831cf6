<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>4.2.0</version>
    <relativePath/>
  </parent>

  <groupId>io.sluice</groupId>
  <artifactId>sluice</artifactId>
  <version>0.2.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Sluice</name>
  <description>Moves a brokerage's cash, with a state machine, a ledger and an audit trail for every movement.</description>

  <modules>
    <module>migrations</module>
    <module>reactive-core</module>
    <module>bank-io</module>
    <module>schedulers</module>
    <module>crm-gateway</module>
    <module>perf</module>
  </modules>

  <properties>
    <!-- The same on every machine. Try -Dsurefire.runOrder=random after a change to a shared fixture. -->
    <surefire.runOrder>alphabetical</surefire.runOrder>
    <java.version>17</java.version>
    <archunit.version>1.5.1</archunit.version>
    <blockhound.version>1.0.18.RELEASE</blockhound.version>
    <dbos.version>1.1.0-m6</dbos.version>
    <error-prone.version>2.42.0</error-prone.version>
    <jqwik.version>1.9.3</jqwik.version>
    <nullaway.version>0.14.4</nullaway.version>
    <picocli.version>4.7.7</picocli.version>
    <postgres-binaries.version>17.11.0</postgres-binaries.version>
    <resilience4j.version>2.4.0</resilience4j.version>
    <springdoc.version>3.2.0</springdoc.version>
    <!-- Patch releases that are newer than Spring Boot's choice. Drop each line once Boot has caught up. -->
    <jackson-2-bom.version>2.21.9</jackson-2-bom.version>
    <logback.version>1.6.8</logback.version>
    <netty.version>4.2.21.Final</netty.version>
    <postgresql.version>42.7.15</postgresql.version>
    <tomcat.version>11.0.29</tomcat.version>
    <error-prone.flags>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -Xep:MissingSummary:OFF</error-prone.flags>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- Nothing speaks HTTP/3, whose native libraries for five platforms weigh 12 MB. -->
      <dependency>
        <groupId>io.netty</groupId>
        <artifactId>netty-codec-http3</artifactId>
        <version>${netty.version}</version>
        <exclusions>
          <exclusion>
            <groupId>io.netty</groupId>
            <artifactId>netty-codec-native-quic</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>io.sluice</groupId>
        <artifactId>migrations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.sluice</groupId>
        <artifactId>reactive-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.sluice</groupId>
        <artifactId>reactive-core</artifactId>
        <version>${project.version}</version>
        <type>test-jar</type>
        <scope>test</scope>
      </dependency>
      <dependency>
        <groupId>io.sluice</groupId>
        <artifactId>bank-io</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.sluice</groupId>
        <artifactId>schedulers</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.sluice</groupId>
        <artifactId>crm-gateway</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.sluice</groupId>
        <artifactId>crm-gateway</artifactId>
        <version>${project.version}</version>
        <type>test-jar</type>
      </dependency>
      <dependency>
        <groupId>com.github.codemonstur</groupId>
        <artifactId>embedded-redis</artifactId>
        <version>1.4.4</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.projectreactor</groupId>
      <artifactId>reactor-test</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>${archunit.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- BlockHound needs the first two flags. The odd time zone shows that the machine's plays no part. -->
          <argLine>-XX:+AllowRedefinitionToAddDeleteMethods -Djdk.attach.allowAttachSelf=true -Xmx1g -Duser.timezone=Pacific/Chatham</argLine>
          <systemPropertyVariables>
            <junit.jupiter.extensions.autodetection.enabled>true</junit.jupiter.extensions.autodetection.enabled>
            <junit.jupiter.execution.timeout.default>3m</junit.jupiter.execution.timeout.default>
            <sluice.root>${maven.multiModuleProjectDirectory}</sluice.root>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The formatter, linter and null checker. The launcher passes -Dquick to build without them. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <showWarnings>true</showWarnings>
              <failOnWarning>true</failOnWarning>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>${error-prone.flags} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.sluice</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${error-prone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.self="override">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${error-prone.flags} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <palantirJavaFormat>
                  <version>2.103.0</version>
                </palantirJavaFormat>
                <!-- The state tables are laid out by hand, a row to a line. -->
                <toggleOffOn/>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
