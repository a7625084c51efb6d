# Completion for bash. Commands, options and their values are read from daro's own help.
_daro() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command=play words
    local commands
    commands=$("$1" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
    [[ $COMP_CWORD -gt 1 && $'\n'$commands$'\n' == *$'\n'${COMP_WORDS[1]}$'\n'* ]] && command=${COMP_WORDS[1]}
    if [[ $before == --rules ]]; then
        words='saving-roll classic fray duel d20 gamebook'
    elif [[ $word == -* ]]; then
        words=$("$1" "$command" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $COMP_CWORD -eq 1 ]]; then
        words=$commands
    elif [[ $before == --[a-z]* ]]; then
        words=$("$1" "$command" --help | sed -n "s/^  ${before//[^a-z-]/} \([a-z]*|[a-z|]*\) .*/\1/p" | tr '|' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _daro daro
