<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %-5level %logger{0}: %msg%n%ex{5}</pattern>
    </encoder>
  </appender>
  <logger name="io.r2dbc" level="OFF"/>
  <logger name="reactor.netty.http.client" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
