# The limits and their defaults are in dev.gridsolver.settings.Limits; docs/operations.md explains them.
spring:
  application.name: grid-solver
  main.banner-mode: off
  # ProblemValve answers what would reach the error page.
  autoconfigure.exclude: org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
  jackson.default-property-inclusion: non_null
  # Bodies are read once, into memory, by BodyFilter.
  servlet.multipart.enabled: false
  mvc:
    formcontent.filter.enabled: false
    publish-request-handled-events: false
  web:
    resources.cache.cachecontrol.no-cache: true
    # springdoc would keep a document for each Accept-Language.
    locale-resolver: fixed
    locale: en

server:
  # The service has no authentication. The image sets SERVER_ADDRESS to open it within its container.
  address: 127.0.0.1
  request.header.forwarded:
    strategy: framework
    naming: x-forwarded
    use-prefix: true
  tomcat:
    # Also the longest that one write blocks. ServerSetup raises it above the times for a body and for a response.
    connection-timeout: 12s
    # Longer than a proxy's usual 60 s, so that the proxy closes an idle connection first.
    keep-alive-timeout: 75s
    max-keep-alive-requests: 10000
    # Upload discards a refused body, within the time for a body.
    max-swallow-size: 0

management:
  endpoints.web:
    exposure.include: health, info, prometheus
    discovery.enabled: false
  endpoint.health.probes.enabled: true
  # The service writes no files, so a full disk is no fault of its own.
  health.diskspace.enabled: false

springdoc:
  # Version 3.0 is the one that client generators support in full.
  api-docs.version: openapi_3_0
  swagger-ui:
    disable-swagger-default-url: true
    display-request-duration: true
    validator-url: none

logging.level:
  # These log a caller's malformed request, with its text and a stack trace.
  org.apache.coyote.http11.Http11Processor: warn
  org.apache.coyote.http2: warn
  org.apache.tomcat.util.http: warn
  org.springframework.web.servlet.PageNotFound: error
  org.springframework.web.servlet.resource: error
  # It warns that the API's documentation is served, which is meant.
  org.springdoc.core.events: error
