@echo off
rem Starts Cardhouse with its own Java if it has one, else the one in JAVA_HOME, else the one on the PATH.
rem CARDHOUSE_OPTS adds options for Java, such as -Dsun.java2d.uiScale=2.
setlocal

for %%F in ("%~dp0..") do set "APP=%%~fF"
set "DATA=%APPDATA%\Cardhouse"
if defined CARDHOUSE_DATA set "DATA=%CARDHOUSE_DATA%"

set "JAVA="
for %%F in (java.exe) do set "JAVA=%%~$PATH:F"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%APP%\Cardhouse.cfg" set "JAVA=%APP%\..\runtime\bin\java.exe"
if defined JAVA goto found
echo Cardhouse needs Java 17 or newer, and found no Java. Install one, or set JAVA_HOME. 1>&2
rem A double click would close the console before it could be read.
if "%~1"=="" pause
exit /b 1

:found
set "KIND=command"
if "%~1"=="" set "KIND=window"
if "%~1"=="play" set "KIND=window"
if /i "%~x1"==".cardhouse" set "KIND=window"

rem A class archive halves the time to start. If it is missing or stale, the window makes a new one: see ClassArchive.
set "CACHED=%DATA%\cache\cardhouse.jsa"
set "USE="
set "MAKE="
if exist "%CACHED%" set USE="-XX:SharedArchiveFile=%CACHED%" "-Dcardhouse.archive=%CACHED%"
if "%KIND%"=="window" set MAKE="-Dcardhouse.archive.cache=%CACHED%"

rem The first option lets an old Java get far enough to be told so. Java's own warnings stay off standard output.
"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable "-XX:VMOptionsFile=%APP%\bin\%KIND%.vmoptions" ^
    "-Dcardhouse.home=%APP%" %USE% %MAKE% %CARDHOUSE_OPTS% -jar "%APP%\lib\cardhouse.jar" %*
set "STATUS=%ERRORLEVEL%"
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
