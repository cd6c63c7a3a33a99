@echo off
rem Runs the jar beside this script. JAVA_OPTS holds further options for the JVM, such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseParallelGC --add-exports=java.base/jdk.internal.module=ALL-UNNAMED %JAVA_OPTS% -jar "%~dp0pvsbench.jar" %*
exit /b %ERRORLEVEL%
