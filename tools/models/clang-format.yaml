---
Language: Cpp
BasedOnStyle: Google
IndentWidth: 4
AccessModifierOffset: -4
ColumnLimit: 78
DerivePointerAlignment: false
AllowShortFunctionsOnASingleLine: Inline
AllowShortLoopsOnASingleLine: true
---
Language: Java
BasedOnStyle: Google
IndentWidth: 4
ContinuationIndentWidth: 8
ColumnLimit: 78
AlignAfterOpenBracket: Align
AllowShortIfStatementsOnASingleLine: WithoutElse
AllowShortLoopsOnASingleLine: true
