<configuration>
  <include resource="org/springframework/boot/logging/logback/defaults.xml"/>
  <!-- Logs go to standard error, and leave standard output to what a command prints. -->
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <!-- Control characters are replaced, so that nobody's text can forge a line. -->
      <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level %logger{0}: %replace(%msg){'\p{Cc}', '?'}%n%ex</pattern>
    </encoder>
  </appender>
  <!-- These repeat, with stack traces, what Sluice reports in one line. -->
  <logger name="io.r2dbc" level="OFF"/>
  <logger name="reactor.netty.http.client" level="ERROR"/>
  <logger name="org.apache.kafka" level="OFF"/>
  <logger name="reactor.kafka" level="OFF"/>
  <logger name="io.lettuce" level="ERROR"/>
  <logger name="org.springframework.boot.diagnostics" level="OFF"/>
  <logger name="org.springframework.boot.SpringApplication" level="OFF"/>
  <logger name="org.springframework.boot.web.server.reactive.context" level="ERROR"/>
  <logger name="org.springdoc" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
