; The Windows installer. build.py defines VERSION, WORK and DOWNLOAD.
; It installs for one user, so it needs no administrator, and it never touches the user's files.

Unicode true
SetCompressor /SOLID lzma
SetCompressorDictSize 32  ; far enough back to see that the two programs are nearly the same
RequestExecutionLevel user
ManifestDPIAware true

!define NAME "Guess Again"
!define WINDOW "$INSTDIR\${NAME}.exe"
!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\guessagain"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${DOWNLOAD}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${REGISTRY}" InstallLocation

!include MUI2.nsh
!include FileFunc.nsh
!define MUI_ICON "${WORK}\icon.ico"
!define MUI_UNICON "${WORK}\icon.ico"
!define MUI_WELCOMEPAGE_TEXT "This installs ${NAME}, a Wordle solver, for you alone, and adds it \
    to the Start menu.$\n$\nIf you have used it before, your word lists, games and settings are kept."
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${NAME}. Your word lists, games and settings stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows won't open a running program for writing.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Close ${NAME} first." /SD IDCANCEL IDRETRY`
            Abort "${NAME} is still open."
        ${EndIf}
    ${Loop}
!macroend

; By name, and only beside our own uninstaller: the folder may hold other things too.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${WINDOW}"
    !insertmacro WaitUntilClosed "$INSTDIR\guessagain.exe"
    ${If} ${FileExists} "$INSTDIR\Uninstall ${NAME}.exe"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
        Delete "${WINDOW}"
        Delete "$INSTDIR\guessagain.exe"
        Delete "$INSTDIR\Uninstall ${NAME}.exe"
    ${EndIf}
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\Uninstall ${NAME}.exe"
    File /r "${WORK}\guessagain\*"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${WINDOW}"

    WriteRegStr HKCU "${REGISTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${REGISTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${REGISTRY}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${REGISTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${REGISTRY}" UninstallString '"$INSTDIR\Uninstall ${NAME}.exe"'
    WriteRegDWORD HKCU "${REGISTRY}" NoModify 1
    WriteRegDWORD HKCU "${REGISTRY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${REGISTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    DeleteRegKey HKCU "${REGISTRY}"
SectionEnd
