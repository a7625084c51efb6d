#compdef daro
# Completion for zsh. Commands, options and their values are read from daro's own help.
local -a names flags
local command=play line option value
names=(${(f)"$($words[1] --help | sed -n 's/^  \([a-z][a-z]*\) .\{0,9\}  *\([a-z].*\)/\1:\2/p')"})
if (( CURRENT == 2 )) && [[ $PREFIX != -* ]]; then
    _describe command names
    _files -g '*.fight'
    return
fi
(( ${names[(I)$words[2]:*]} )) && command=$words[2]
for line in ${(f)"$($words[1] $command --help)"}; do
    [[ $line =~ '^  (-., )?(--[a-z-]+) ([^ ]*) +(.*)$' ]] || continue
    value=$match[3]
    option="${match[2]}[${match[4]}]"
    case $match[2]:$value in
    --rules:*) option+=':rules:(saving-roll classic fray duel d20 gamebook)' ;;
    *:FILE) option+=':file:_files' ;;
    *'|'*) option+=":value:(${value//|/ })" ;;
    *:?*) option+=":$value: " ;;
    esac
    flags+=($option)
done
_arguments $flags '*:file:_files'
