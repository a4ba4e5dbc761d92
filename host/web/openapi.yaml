openapi: 3.1.0
info:
  title: Touchline
  version: "1"
  description: >-
    The league's JSON API. Objects are those of the command line's --json, and later releases may add fields.
    An array of two is the left team's, then the right's. A token is sent as `Authorization: Bearer TOKEN`;
    one that is unknown or revoked gets 401 wherever a token matters. Every failure is an Error: 403 for what this
    token may not do, 404, 413 for a body that is too large, 422 for a request that cannot be carried out, and
    429, with Retry-After, when a limit of rate or concurrency is reached.

x-parts:
  anybody: &anybody [{}, {token: []}]
  member: &member [{token: []}]
  organiser: &organiser [{token: [organiser]}]
  failure: &failure {$ref: "#/components/responses/Failure"}
  name: &name [{name: name, in: path, required: true, schema: {type: string}}]
  match: &match [{name: id, in: path, required: true, description: "A number, after an f for an unrated match", schema: {type: string}}]
  file: &file {required: true, description: An algorithm file, content: {text/plain: {schema: {type: string}}}}
  csv: &csv {text/csv: {schema: {type: string}}}

paths:
  /api/openapi.json:
    get:
      summary: This description
      responses: {"200": {description: OpenAPI, content: {application/json: {schema: {type: object}}}}}

  /api/tournaments:
    get:
      summary: Every tournament, oldest first
      security: *anybody
      responses:
        "200": {description: The tournaments, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Tournament"}}}}}
        default: *failure
    post:
      summary: Start a tournament, or resume the one of this name
      security: *organiser
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
                teams: {type: array, items: {type: string}, description: Submitted or bundled teams; by default the active roster}
                game: {enum: [football, classic]}
                rounds: {type: integer, minimum: 1}
                goals: {type: integer, minimum: 1}
                ticks: {type: integer, minimum: 1}
                seed: {type: integer}
                as_of: {type: string, format: date-time, description: Take the roster as it stood then}
                physics: {type: [string, "null"], description: A template of the lab}
                advisor: {type: boolean, description: Only if the server was started with --advisor}
      responses:
        "200": &tournament {description: The tournament, content: {application/json: {schema: {$ref: "#/components/schemas/Tournament"}}}}
        "201": *tournament
        default: *failure
  /api/tournaments/{name}:
    parameters: *name
    get:
      summary: A tournament's settings, entrants and progress
      security: *anybody
      responses: {"200": *tournament, default: *failure}
  /api/tournaments/{name}/running:
    parameters: *name
    put:
      summary: Resume a tournament with true, or pause it with false
      security: *organiser
      requestBody: {required: true, content: {application/json: {schema: {type: boolean}}}}
      responses: {"200": *tournament, default: *failure}
  /api/tournaments/{name}/leaderboard:
    parameters: *name
    get:
      summary: The table, best first
      responses:
        "200": {description: Its rows, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Row"}}}}}
        default: *failure
  /api/tournaments/{name}/leaderboard.csv:
    parameters: *name
    get:
      summary: The table, for a spreadsheet
      responses: {"200": {description: Its rows, content: *csv}, default: *failure}
  /api/tournaments/{name}/matches:
    parameters: *name
    get:
      summary: The played matches that count, in order of id
      security: *anybody
      parameters:
        - {name: team, in: query, schema: {type: string}}
        - {name: against, in: query, schema: {type: string}}
        - {name: after, in: query, description: The last id of the page before, schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer, default: 5000, maximum: 5000}}
      responses:
        "200":
          description: A page of them
          headers: {Link: {description: "The next page, if this one is full", schema: {type: string}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Match"}}}}
        default: *failure

  /api/teams:
    get:
      summary: The roster, retired teams too
      responses:
        "200": &teams {description: Teams, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Team"}}}}}
        default: *failure
  /api/teams/{name}:
    parameters: *name
    get:
      summary: Every version of a team
      responses: {"200": *teams, default: *failure}
    post:
      summary: Upload a component, as a new team or a new version of one's own
      security: *member
      requestBody: {required: true, description: At most 32 MiB, content: {application/wasm: {}}}
      responses:
        "200": {description: These bytes play already, content: &receipt {application/json: {schema: {$ref: "#/components/schemas/Receipt"}}}}
        "201": {description: It is accepted, content: *receipt}
        "403": {description: "The name is somebody else's, a limit is reached, or the deadline has passed", content: *receipt}
        "408": {description: It did not all arrive, content: *receipt}
        "413": {description: It is too large, content: *receipt}
        "422": {description: It failed its check, content: *receipt}
        "429": {description: "Try again. The error comes with a receipt, unless the sender is past their limit for a minute"}
        default: *failure
    delete:
      summary: Retire a team
      security: *organiser
      responses:
        "200": &team {description: The team, content: {application/json: {schema: {$ref: "#/components/schemas/Team"}}}}
        default: *failure
  /api/teams/{name}/version:
    parameters: *name
    put:
      summary: Make one's team play an earlier version
      security: *member
      requestBody: {required: true, content: {application/json: {schema: {type: integer}}}}
      responses: {"200": *team, default: *failure}
  /api/teams/{name}/friendlies:
    parameters: *name
    post:
      summary: Play an unrated match with one's team
      security: *member
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [opponent], properties: {opponent: {type: string}}}}}
      responses:
        "201": &played {description: The match, content: {application/json: {schema: {$ref: "#/components/schemas/Match"}}}}
        default: *failure

  /api/matches/{id}:
    parameters: *match
    get:
      summary: A match's result
      security: *anybody
      responses: {"200": *played, default: *failure}
  /api/matches/{id}/replay:
    parameters: *match
    get:
      summary: What a spectator sees of it
      responses:
        "200": {description: Its frames, content: {application/json: {schema: {$ref: "#/components/schemas/Reel"}}}}
        default: *failure
  /api/matches/{id}/private:
    parameters: *match
    get:
      summary: The logs, drawings and faults of those of its teams that the token speaks for
      security: *member
      responses:
        "200":
          description: None, one or both
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [team, logs, drawings, fault]
                  properties:
                    team: {enum: [0, 1]}
                    logs: {type: array, description: "[tick, text]"}
                    drawings: {type: array, description: "[tick, [{colour, at, and to, radius or text}]], whenever they change"}
                    fault: {type: [object, "null"]}
        default: *failure
  /api/matches/{id}/pov:
    parameters: *match
    get:
      summary: What a player sees
      parameters:
        - {name: tick, in: query, required: true, schema: {type: integer}}
        - {name: player, in: query, required: true, description: "0 to 3 on the left, 4 to 7 on the right", schema: {type: integer}}
        - {name: large, in: query, description: 640 × 360 instead of 320 × 180, schema: {type: boolean}}
      responses: {"200": {description: A picture, content: {image/jpeg: {}}}, default: *failure}

  /api/live:
    post:
      summary: Start coaching a team, which plays on the left; any earlier live match of this token's is played out
      security: *member
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [team, opponent], properties: {team: {type: string}, opponent: {type: string}}}}}
      responses:
        "201":
          description: It has begun
          content: {application/json: {schema: {type: object, properties: {teams: {type: array}, reel: {$ref: "#/components/schemas/Reel"}}}}}
        default: *failure
    get:
      summary: The latest frames; a match that is not asked about for 90 seconds is played out
      security: *member
      parameters: [{name: from, in: query, description: The last answer's `next`, schema: {type: integer}}]
      responses:
        "200":
          description: How it stands
          content:
            application/json:
              schema:
                type: object
                properties:
                  frames: {type: array, description: As in a Reel}
                  next: {type: integer}
                  speed: {type: number}
                  paused: {type: boolean}
                  replay: {type: [string, "null"], description: "The match's id, once it is over"}
        default: *failure
    patch:
      summary: Give an order, or change the pace
      security: *member
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                order: {type: integer, minimum: 0, maximum: 8, description: "A sector, by rows from the top left"}
                speed: {type: number, minimum: 0.25, maximum: 4}
                paused: {type: boolean}
                finish: {type: boolean, description: Play the rest at once}
      responses: {"204": {description: It is taken}, default: *failure}

  /api/me:
    get:
      summary: Whose the token is, with their latest unrated matches in `friendlies`
      security: *member
      responses:
        "200": &participant {description: The participant, content: {application/json: {schema: {$ref: "#/components/schemas/Participant"}}}}
        default: *failure
  /api/receipts:
    get:
      summary: One's own uploads, or for an organiser everybody's; newest first
      security: *member
      parameters: [{name: limit, in: query, schema: {type: integer}}]
      responses:
        "200": {description: Receipts, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Receipt"}}}}}
        default: *failure
  /api/policy:
    get:
      summary: What uploads are held to
      responses:
        "200": {description: The policy, content: &policy {application/json: {schema: {$ref: "#/components/schemas/Policy"}}}}
        default: *failure
    put:
      summary: Change it
      security: *organiser
      requestBody: {required: true, content: *policy}
      responses: {"200": {description: The policy, content: *policy}, default: *failure}
  /api/participants:
    get:
      summary: Every participant
      security: *organiser
      responses:
        "200": {description: Participants, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Participant"}}}}}
        default: *failure
    post:
      summary: Add one, and get their token
      security: *organiser
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [name], properties: {name: {type: string}, reference: {type: string}}}}}
      responses: {"201": *participant, default: *failure}
  /api/participants.csv:
    get:
      summary: A row for every participant, with or without a team
      security: *organiser
      parameters: [{name: tournament, in: query, description: "Whose results; by default, each team's latest", schema: {type: string}}]
      responses: {"200": {description: The rows, content: *csv}, default: *failure}
    post:
      summary: Add everybody on a class list, and get the new tokens
      security: *organiser
      requestBody: {required: true, content: *csv}
      responses: {"200": {description: "CSV, or participants for `Accept: application/json`", content: *csv}, default: *failure}
  /api/participants/{id}/token:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    post:
      summary: Replace a participant's token
      security: *organiser
      responses: {"200": *participant, default: *failure}
    delete:
      summary: Revoke it
      security: *organiser
      responses: {"200": *participant, default: *failure}

  /api/lab:
    get:
      summary: The templates, the fields and the active predictor
      responses:
        "200": {description: "{templates: [{name, description, text}], fields, active}", content: &object {application/json: {schema: {type: object}}}}
        default: *failure
  /api/lab/check:
    post:
      summary: Everything that is wrong with an algorithm
      requestBody: *file
      responses:
        "200": {description: "{passed, name, problems: [{severity, line, message, help}]}", content: *object}
        default: *failure
  /api/lab/bench:
    post:
      summary: Measure an algorithm beside the default
      parameters:
        - {name: physics, in: query, description: "A template, or `same` for the algorithm itself", schema: {type: string, default: default}}
        - {name: seed, in: query, schema: {type: integer}}
      requestBody: *file
      responses:
        "200": {description: "{scores: as `lab bench` gives them, plot: SVG}", content: *object}
        default: *failure
  /api/lab/active:
    put:
      summary: Make an algorithm the predictor of new matches and tournaments
      security: *organiser
      requestBody: *file
      responses: {"200": {description: "{active}", content: *object}, default: *failure}
    delete:
      summary: Undo that
      security: *organiser
      responses: {"200": {description: "{active: null}", content: *object}, default: *failure}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  responses:
    Failure:
      description: Why nothing was done
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    Error:
      type: object
      required: [error]
      properties: {error: {type: string}}
    Tournament:
      type: object
      required: [name, created_at, ladder, seed, rounds, rules, limits, entrants, amendments, played, matches, running, problem]
      properties:
        name: {type: string}
        created_at: {type: string, format: date-time}
        ladder: {type: boolean}
        seed: &seed {type: [integer, "null"], description: A ladder's is null for all but an organiser}
        rounds: {type: integer}
        rules: {type: object, description: "{game, version, goals, ticks}"}
        limits: {type: object}
        entrants: {type: array, description: "[{name, version, component, parameters, role, status, late}]"}
        amendments: {type: array, description: "[{at, kind, summary, reason}]"}
        played: {type: integer}
        matches: {type: integer}
        running: {type: boolean}
        problem: {type: [string, "null"], description: "Why it last stopped short, for an organiser"}
    Row:
      type: object
      required: [rank, team, played, won, drawn, lost, goals_for, goals_against, points, forfeits, version, rating, rating_low, rating_high]
      properties:
        team: {type: string}
        version: {type: [integer, "null"]}
        component: &hash {type: string, description: SHA-256}
      additionalProperties: {type: number}
    Team:
      type: object
      required: [name, version, game, author, component, submitted_at, active]
      properties:
        name: {type: string}
        version: {type: integer}
        game: {type: string}
        author: {type: string}
        component: *hash
        submitted_at: {type: string, format: date-time}
        active: {type: boolean, description: Whether this is the version that plays}
    Match:
      type: object
      required: [id, game, teams, versions, seed, result, score, ticks, digest, goals, faults, stats, advice, orders]
      properties:
        id: {type: [integer, string]}
        game: {type: string}
        teams: {type: array, items: {type: string}}
        versions: {type: array, items: {type: [integer, "null"]}}
        seed: *seed
        result: {type: array, items: {enum: [win, draw, loss]}}
        score: {type: array, items: {type: integer}}
        ticks: {type: integer}
        digest: {type: string}
        goals: {type: array, description: "[{tick, team}]"}
        faults: {type: array, description: "[{team, tick, kind}], with message and backtrace for the team's owner and an organiser"}
        stats: {type: array, description: "[{passes, shots, possession_ticks, peak_fuel, peak_memory}]"}
        advice: {type: array, description: "[{tick, team, player, strategy, reasoning}]"}
        orders: {type: array, description: "[{tick, team, sector}]"}
    Reel:
      type: object
      required: [version, game, rate, strategies, frames, snapshots]
      properties:
        version: {const: 1}
        game: {type: string}
        rate: {type: integer, description: Ticks a second}
        strategies: {type: array, items: {type: string}, description: "Their names, by code; 0 is none"}
        snapshots: {type: array, description: "[tick, player] of each that was taken"}
        frames:
          type: array
          items: {type: array}
          description: >-
            One for each tick, or of a very long match for every second, fourth and so on. In the classic game a frame
            is [tick, score, ball, 8 players], each place a [column, row]. In football it is [tick, score,
            [x, y, height], 8 players, 2 paths], in tenths of a pixel from the centre spot, with x toward the right end.
            A player is [x, y, vx, vy, meeting x, meeting y, ticks to the ball, confidence in percent or -1, ticks to
            wait, strategy, ordered sector or -1]. A path is what that team is told that the ball will do, as
            [ticks ahead, x, y] points, or null if the last one still stands.
    Participant:
      type: object
      required: [id, name, reference, organiser, has_token, added_at, teams]
      properties:
        id: {type: integer}
        name: {type: string}
        reference: {type: [string, "null"]}
        organiser: {type: boolean}
        has_token: {type: boolean}
        added_at: {type: string, format: date-time}
        teams: {type: array, items: {type: string}}
        token: {type: [string, "null"], description: Only in the answer that issues it}
    Receipt:
      type: object
      required: [receipt, participant, team, arrived_at, sha256, accepted, version, reason, steps]
      properties:
        receipt: {type: string}
        participant: {type: string}
        team: {type: string}
        arrived_at: {type: string, format: date-time}
        sha256: {type: [string, "null"], description: "Of the file as it was sent, if it all arrived"}
        accepted: {type: boolean}
        version: {type: [integer, "null"]}
        reason: {type: [string, "null"]}
        steps: {type: array, description: "[{step, grade: ok, warning or failed, detail, backtrace}]"}
        change: {enum: [new-team, new-version, restored, unchanged], description: In the answer to an accepted upload}
        error: {type: string, description: In the answer to a refused one}
    Policy:
      type: object
      required: [deadline, teams_each]
      properties:
        deadline: {type: [string, "null"], format: date-time}
        teams_each: {type: integer}
