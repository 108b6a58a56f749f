; Installs for one user, with no administrator's rights. for_windows.py defines the names in capitals.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib

!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Crawler"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Crawler.Campaign"
!define GAME "$INSTDIR\Play Crawler.exe"

Name "Crawler"
BrandingText "Crawler ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Crawler"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Crawler will be removed. Your saves, settings and campaigns will stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  ; An earlier version goes first, or the files that this one lacks would stay for ever.
  ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\Uninstall Crawler.exe"
    ExecWait '"$0\Uninstall Crawler.exe" /S _?=$0'
    Delete "$0\Uninstall Crawler.exe"
    RMDir "$0"
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\Uninstall Crawler.exe"
  CreateShortcut "$SMPROGRAMS\Crawler.lnk" "${GAME}"

  WriteRegStr HKCU "${CLASSES}\.crawl" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Crawler campaign"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${GAME}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName "Crawler"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall Crawler.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall Crawler.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !include "${REMOVALS}"
  Delete "$INSTDIR\Uninstall Crawler.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Crawler.lnk"
  DeleteRegKey HKCU "${ENTRY}"

  ; Another program may have taken the ending since.
  ReadRegStr $0 HKCU "${CLASSES}\.crawl" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.crawl" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\.crawl"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  !insertmacro TellExplorer
SectionEnd
