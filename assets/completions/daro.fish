# Completion for fish. Commands, options and their values are read from daro's own help.
for row in (daro --help | string replace -rf '^  ([a-z]+) .{0,9} +([a-z].*)' '$1\t$2')
    set -l command (string split \t -- $row)
    complete -c daro -n __fish_use_subcommand -a $command[1] -d $command[2]
    for line in (daro $command[1] --help | string replace -rf '^  (?:-., )?--([a-z-]+) (\S*) +(.*)' '$1\t$2\t$3')
        set -l option (string split \t -- $line)
        set -l takes
        switch $option[1]:$option[2]
            case 'rules:*'
                set takes -x -a 'saving-roll classic fray duel d20 gamebook'
            case '*:FILE'
                set takes -r
            case '*|*'
                set takes -x -a (string replace -a '|' ' ' -- $option[2])
            case '*:'
            case '*'
                set takes -x
        end
        complete -c daro -n "__fish_seen_subcommand_from $command[1]" -l $option[1] -d $option[3] $takes
    end
end
