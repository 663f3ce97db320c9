# Answers may gain fields, so none of these is closed.

Error:
  type: object
  required: [status, message]
  properties:
    status: {const: error}
    message: {type: string, description: Ready to show to a user}
    suggestions: {type: array, items: {type: string}, description: The nearest names that exist}
    candidates: {type: array, items: {type: string}, description: The cards that an ambiguous name fits}

Answer:
  type: object
  description: What the command of the same name prints with --json.
  required: [status]
  properties:
    status: {enum: [resolved, incomplete, parsed, unparsed]}
    kind: {type: string}
    answer: {type: string}
    sources:
      type: array
      items: {type: object, properties: {doc: {type: string}, ref: {type: string}}}
    passages:
      type: array
      items:
        type: object
        properties: {doc: {type: string}, ref: {type: string}, citation: {type: string}, title: {type: string}, text: {type: string}}

Question:
  type: object
  required: [question]
  properties:
    question: {type: string}

NewGame:
  type: object
  required: [decks]
  properties:
    decks:
      type: object
      description: Each player's deck list as text, in turn order. Null is a deck of unknown cards.
      additionalProperties: {type: [string, "null"]}
    format: {type: string, default: constructed}
    seed: {type: integer, minimum: 0, default: 0}
    altered:
      type: object
      description: By player, the places in the opening hand, from 0, of the cards to put back.
      additionalProperties: {type: array, items: {type: integer}}

Situation:
  type: object
  required: [players]
  properties:
    format: {type: string, default: constructed}
    active: {type: string, description: "Default: the first player"}
    turn: {type: integer, minimum: 1}
    seed: {type: integer, description: Settles shuffles and random picks}
    players:
      type: object
      description: Two or more, by name, in turn order.
      additionalProperties:
        type: object
        properties:
          lore: {type: integer}
          ink: {type: integer, description: "Ready ink. Left out: any cost can be paid"}
          exerted_ink: {type: integer}
          ink_drops: {type: integer}
          play: {$ref: "#/components/schemas/Zone"}
          hand: {$ref: "#/components/schemas/Zone"}
          deck: {$ref: "#/components/schemas/Zone"}
          discard: {$ref: "#/components/schemas/Zone"}
    actions:
      type: array
      items:
        type: [object, string]
        description: One of play, quest, challenge, activate, boost, move, ink or end_turn, with its extra keys.
  examples:
    - players: {me: {hand: [Smash]}, opp: {play: [Stitch - New Dog]}}
      actions: [{play: Smash}]

Zone:
  type: [array, integer]
  description: A full name is that card, and a number is that many unknown cards.
  items:
    type: [string, integer, object]
    properties:
      card: {type: string}
      id: {type: string}
      damage: {type: integer}
      exerted: {type: boolean}
      drying: {type: boolean}
      at: {type: string}
      under: {type: array}

Ruling:
  type: object
  required: [kind, status, rules_version, answer, assumptions, outcomes]
  properties:
    kind: {const: situation}
    status: {enum: [resolved, incomplete]}
    rules_version: {type: string}
    answer: {type: string}
    assumptions: {type: array, items: {type: string}}
    more_outcomes: {type: boolean, description: "They are too many to list, and `outcomes` has only some"}
    independent:
      type: array
      description: The decisions that can't affect each other, each as a list of its branches
      items:
        type: array
        items: {type: object, properties: {choices: {type: array, items: {type: string}}, summary: {type: string}}}
    outcomes:
      type: array
      items:
        type: object
        properties:
          summary: {type: string}
          choices: {type: array, items: {type: string}}
          decisions: {type: array, items: {type: array}, description: A list for each action}
          illegal:
            type: [object, "null"]
            properties: {action: {type: integer}, reason: {type: string}, rules: {type: array, items: {type: string}}}
          winner: {type: [string, "null"]}
          steps:
            type: array
            items: {type: object, properties: {text: {type: string}, rules: {type: array, items: {type: string}}}}
          players: {type: object, description: Each player's counters and zones afterwards}
