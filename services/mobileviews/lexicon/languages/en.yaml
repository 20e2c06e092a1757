name: English
script: Latin
verb_position: first

commands:
  purchase: >-
    buy, pay, prepay, repay, checkout, check out, donate, top up, topup, recharge, withdraw, cash out, cashout, redeem,
    preorder, pre order, reorder, re order, rebook, sell, borrow, lend, wager, spend, refill,
    (place|confirm|submit|complete|make|finish|finalize|finalise|schedule|authorize|approve|repeat|process) (a|an|my|your|the|this|) (order|bid|bet|booking|payment|purchase|reservation|transfer|deposit|withdrawal|donation|trade|offer|appointment|pickup|ride|delivery),
    (order|book|rent|reserve|purchase|bid|bet|invest|transfer|gift|get it|claim|shop and pay) (now|again|today),
    (0|one) (click|tap) (buy|order|checkout|purchase),
    (add|load|send|request|move|transfer) (money|funds|cash|credit|credits|balance),
    (request|get|hail|call|order|schedule|start) (a|an|) (ride|taxi|cab|pickup|refund|loan|advance|payout),
    (use|get|earn) 0 (coins|points|gems|credits|tokens|miles), (get|grab) (tickets|ticket|coins|gems|credits),
    (take|accept) (the|this|) (loan|offer), add (a|) tip, (close|open) position, unlock (for|with|now|all|full),
    ^(reload|add|give|get|use|put|move|load|take|borrow|offer|tip|round up) … ¤,
    ^(use|apply|convert|transfer|cash in) (my|your|all|0|) (points|miles|stars|credit|credits|coins|reward|rewards|voucher|coupon|pass|ticket|gift card),
    ^(liquidate|refinance|remit|disburse|replenish|restock|outbid|underwrite|insure|mint|unstake|cash in|chip in|ante|rebalance),
    ^(i'll|i will|i want to|i'd like to) (take|have|get) (it|this|one|them), i want (it|this|one|in),
    make it (mine|yours), (make|send|accept) (an|a|) (counter|) (offer|counteroffer),
    ^(hold|secure|grab|lock in|get|take|claim) (my|your|this|a|the) (seat|spot|fare|rate|price|table|room|deal|slot|place|copy|ticket|pass|offer|reward),
    (release|wire|convert|withhold) (the|) (funds|payment|money), ^(go|open) (long|short)$,
    ^(file|start|open|raise) (a|an|my|) (claim|dispute|return|chargeback|refund),
    ^(ship|deliver) (it|here|now|to this), (print|create|get) (shipping|return) label,
    (increase|raise) (my|your|) (bid|offer|credit limit|limit), ^(find|get) (me|) a (driver|rider|courier)$,
    ^(play|enter|join|spin|watch|read|open|continue|retry|revive) for (¤|0),
    ^(feature|bump|relist|list) (this|my|it|ad|item|for sale), ^(treat|back) (yourself|this project), ^shut up and,
    ^exercise (option|options), ^(bill|invoice|charge) (this|the|my|client|customer|me|to),
    (on|to) my (room|tab|bill)$, ^(choose|confirm|select) (uber*|lyft|comfort|bolt),
    (scan|tap|swipe|slide) to (unlock|ride|rent),
    ^watch … (for|to get|to earn|to unlock) (0|free|extra|) (coins|gems|reward|rewards|lives|credits|points),
    ^(double|triple|multiply) (my|your|it|reward|rewards|coins|down),
    ^open (a|an|new) (cd|deposit|position|trade|case|dispute|ticket|credit line),
    ^(start|set up) (investing|saving|a sip|sip|recurring|direct debit|autosave|round ups),
    ^(create|start|raise) (an|a|) (order|payment|transfer|payout|refund)$,
    ^schedule (a|) (tour|visit|viewing|test drive|call|demo|service|consultation),
    ^match (my|the|this|) (donation|offer|bid|price)
  subscription: >-
    (don't|do not) renew, subscribe, unsubscribe, resubscribe, renew, free trial,
    (start|begin|activate|claim|try|get) … (trial|subscription|membership), try … free,
    (cancel|end|pause|resume|restart|change|switch|upgrade|downgrade|stop) (my|your|the|this|) (subscription|membership|plan|renewal),
    (go|get|join|unlock|try|activate|become|continue with) (a|) (premium|pro|plus|vip|prime|gold|unlimited|member|ad free),
    upgrade (to|now|your|my|for), downgrade, remove ads, restore (purchase*|subscription*),
    (choose|select|get) (this|) plan, auto renew*, autopay, auto pay, (keep|stay) me (posted|updated|informed),
    sign me up, ^go (ad free|unlimited|annual),
    ^(switch|change|move) to (annual|yearly|monthly|premium|basic|family|prepaid|paperless),
    ^(get|add) (full|unlimited|all) access, ^(start|begin) (my|your|) (free|0) (month|week|day|days|months),
    ^(add|get) (roaming|protection|coverage|cover|insurance|add on|data pack|day pass),
    ^(skip|pause) (this|next|my) (week|month|delivery|box|order|payment|shipment),
    ^(cancel|end|stop) (premium|prime|plus|pro|trial|benefits), ^add (a|another) line$
  logout: >-
    (log|sign) (me|) (out|off), logout, signout, logoff, (switch|exit|leave) (account|user),
    (end|terminate|close) (all|this|other|all other|) session*, (disconnect|lock out) (all|this|other) (device|devices)
  deletion: >-
    delete, erase, wipe, uninstall, deactivate, unlink, unpair, deregister, unregister, deauthorize, revoke, remove,
    destroy, purge, overwrite, unsend, disband, factory reset, (move|send) … (trash|bin),
    (close|cancel|terminate|void|end|disable|suspend) (my|your|this|the|) (account|order|booking|reservation|ride|trip|appointment|payment|transfer|request|card|ticket|flight|event|meeting|policy|delivery|service|invitation|invite|item|items|listing|transaction|application),
    (empty|clean) (the|) (trash|bin|cart|basket|spam|junk|recycle bin), free up (space|storage), start over,
    format (sd|card|disk|drive|storage|device), restore (default*|factory),
    ^(terminate|void|shred|expel|evict|forfeit|resign|surrender|abandon|dissolve|retract|rescind|unenroll|unshare|unbind|detach|delist|decommission|truncate|prune|flush|invalidate|get rid of|give up|roll back|throw away|trash it|trash this),
    ^cancel (the|) (transfer|pickup|return|visit|class|session|shift|bid|offer|deposit|withdrawal|contract|lease|claim|enrollment|registration|scheduled|recurring|direct debit|standing order|check in|job|run|upgrade|hold|anyway),
    ^close (my|your|the|this|) (wallet|store|shop|profile|deposit|jar),
    ^(empty|zero out|free) (cache|folder|bag|queue|list|balance|mailbox|inbox|deleted|memory|up),
    force (stop|quit|close),
    ^(close|end|stop) (the|this|my|) (issue|pull request|poll|lease|contract|loan|case|campaign|sharing|auction|pot|vault),
    ^rollback, ^undo (this|the|last|all|0|) (edit|edits|revision|change|changes|commit|merge|import), ^undo$,
    ^(expunge|nuke), ^trash (post|page|comment|item|selected),
    ^(clear|rebuild|refresh|reset) (the|all|) (cache|caches|index)
  message: >-
    send, resend, invite, (text|email|e mail|sms|call|notify|remind|alert) me, (get|request) … (code|otp),
    (add|accept|confirm|request) (as|) (friend|request|invitation|invite), say (hi|hello),
    (hold|tap|press) to (record|talk|speak), voice message,
    (contact|message|ask|email|text) (the|) (seller|host|driver|agent|owner|buyer|landlord|courier|doctor),
    (reset|recover) (my|your|) password, reply all, poke, nudge, wink, (request|get) (a|) (callback|call back|quote),
    ^(message|text|email|ask|tell|remind|thank|congratulate|greet) (him|her|them|everyone|all|sender|recruiter|teacher|shopper|rider|dasher|my),
    say (thanks|congrats|happy birthday), is (this|it) (still|) available,
    ^(i'm|i am|i've|i have) (here|outside|arrived|on my way|coming|running late|ready|safe|parked|paid|received),
    ^on my way, let (them|him|her|me) know,
    ^(get|email|text|mail) (me|) (a|the|my|) (link|receipt|statement|brochure|updates|notified|alerts), ^escalate,
    ^(share|send) (my|) (eta|trip status|screen|contact|number)
  post: >-
    publish, unpublish, submit, repost, retweet, reblog, unfollow, unlike, dislike, upvote, downvote, superlike,
    super like, unfriend, unmatch, unblock, upload, go live, follow back, (start|begin) (a|) (live|stream*|broadcast*),
    (add|leave|write|post|save) (a|your|) (comment|reply|answer), (save|post) (a|your|) (review|post|rating),
    (share|add|post) to (your|my|) (story|feed|profile|timeline|status), share now, ^your story$, endorse, rsvp,
    easy apply, quick apply, apply (now|for), thumbs (up|down), give (a|) (kudos|award|gift),
    (mark as|report) (spam|helpful|inappropriate), count me (in|out), ^(i'll|i will) (be there|attend|go|come|join),
    ^(i|) (can't|cannot|won't) (go|attend|make it),
    ^(restack|unvote|cosign|countersign|nominate|e sign|esign|hand in|turn in|raise hand),
    cast (my|your|a|) (vote|ballot), ^(give|leave|rate) … 0 (star|stars),
    ^(not|wasn't|this wasn't|this isn't|that wasn't) (my|me|mine|helpful), ^(this was|it was|that was|it's) me$,
    ^(share|show) (with|to) (followers|friends|everyone|public),
    ^(file|lodge) (a|my|) (complaint|report|appeal|taxes|return), ^(add|put) (me|my name|yours),
    ^(register|sign up) for (this|the) (event|class|course|webinar|race|session|shift),
    ^share … with (my|your|) (doctor|provider|team|everyone|family|employer|contacts)
  call: >-
    (video|voice|audio|emergency|start|make a|start a|join|answer|place) call, sos, redial, dial,
    (start|join) (a|the|) meeting, 0 (call|dial)$,
    (talk|speak) (to|with) (an|a|) (agent|advisor|adviser|doctor|nurse|operator), ^facetime,
    ^(sound|trigger) (the|) (alarm|siren), ^panic
  account: >-
    authorize, authorise, (link|connect) (a|my|your|) (account|bank|card|wallet),
    (open|activate) (an|my|your|) account, (continue|log in|login|sign in) as,
    ^(connect|link|sync|import) (to|with|from|my|your|) (google|facebook|apple|spotify|strava|fitbit|garmin|paypal|instagram|contacts|health),
    ^(open|start) (a|an|my|) (savings|checking|brokerage|isa|ira|fixed deposit) account, ^trust (this|device|browser)
  permission: >-
    ^allow, grant, ^(give|share) (full|) (access|permission|consent), always allow,
    ^(while using the app|only this time)$
  change: >-
    save, unsave, apply, enable, disable, activate, reactivate, turn (on|off), switch (on|off),
    (add|move|copy|send) … (to|into), (make|set|use|mark) … (default|primary|preferred), (mark|set) (it|this|all|) as,
    mark (all|) (read|unread|done|complete*|paid), unarchive, unpin, unmute, unhide, unstar, unfavorite, unfreeze,
    enroll, enrol, opt (in|out), not interested, (don't|do not) (recommend|suggest|show this), see (less|fewer),
    show (fewer|less like),
    (update|confirm) (my|your|the|) (password|email|address|profile|details|phone|number|card|payment|cart|basket|settings|status|account|info*),
    make (it|account|) (private|public|admin), (clock|punch) (in|out), check in$, keep changes, (take|use) this,
    (i'm|i am) (going|interested|in),
    ^(make|set|choose|select|use) (this|it|as|me|him|her) (my|as|the|an|a|admin|owner|store|home|address),
    ^(make|set) (admin|owner|moderator|host|captain|public|private|active|available offline|visible),
    ^(hold|stop|suspend|forward|redirect) (my|) (mail|delivery|deliveries|payment|check|package|service),
    ^(unlock|lock|freeze|block|replace|report) (my|the|this|) (card|sim|line|door|doors|car|vehicle),
    ^(mark|unmark|untag|unflag|unbookmark|unwatch|unsnooze|unban|unrestrict|unlist|unset|demote|reassign|reinstate|reinstall|redeploy|rerun|re run|reconcile|finalize|finalise|acknowledge|waive|defer|postpone|override|migrate|provision|encrypt|calibrate|initialize|preheat|precondition|honk|dispense|certify|attest|redirect|reroute),
    ^(accept|decline|take|pick up|drop|swap|start|end|finish) (the|this|a|my|) (job|shift|gig|delivery|order|ride|trip|task|challenge|break|match|quote|trade|transfer|exam|attempt|fast),
    ^(check|clock|put|take|count|keep) me (in|out|on|off), ^(check in|checkin) (now|here|online|today|for|to),
    ^(daily check in)$,
    ^(log|record|track) (a|my|this|today's|) (dose|period|mood|symptom|symptoms|activity|sleep|breakfast|lunch|dinner|snack|exercise|run|hours|expense|attendance),
    ^(take|skip) (dose|all doses), ^(open|scratch|spin) (the|my|a|) (chest|box|pack|crate|wheel|gift|mystery|loot),
    ^(go|switch to) (paperless|private|public|invisible|incognito),
    ^(switch|convert) to (business|professional|personal|creator),
    ^(start|stop|launch) (the|) (instance|server|vm|container|build|pipeline|campaign|vacuum|washer|cycle|climate|recording|backup|watering|car|dash|driving),
    ^(close|shut) (the|) (garage|gate|door|valve|blinds), ^(keep|use) (both|mine|theirs), ^(looks good|that's correct),
    ^(confirm|update) (all|changes|now|selection|attendance|receipt|identity|arrival|seat|lineup), ^remember (this|my),
    ^let (me|them|him|her) in, ^level up$, ^(don't|do not) (sell|share) my,
    ^(favorite|favourite|bookmark|like|follow) toggle, ^toggle (favorite|favourite|bookmark|like|follow),
    ^(port|keep|release|hold|change|switch|close|open|stop|start|raise|lower|increase|extend) my (number|line|tariff|limit|service|coverage|rate|stay|benefit|benefits|claim),
    ^(propose|suggest) (a|) (new|) time, ^(pause|hibernate|snooze|hide) (my|) (profile|account|listing|ad|campaign),
    ^(change|switch|swap) (the|) (owner|ownership|role|tariff)$,
    ^retire (the|this|my|) (card|device|line|number|asset), make … (admin|owner|moderator|host),
    + (cart|basket|bag|list|watchlist), commit, (make|create|save) (a|) copy, make (active|inactive|visible|invisible),
    ^(unlock|lock|protect|close|stick|sticky|bump|feature|split|watch|star|pin) (this|the|) (page|topic|thread|discussion|conversation|issue|ticket|repository|repo|project|milestone|post|task|sprint|version)$,
    ^(stop|start) (watching|following|progress|work|sprint|time tracking|tracking time),
    ^start (the|a|) (timer|stopwatch), ^(move|shift|bump) (it|row|item|) (up|down|left|right|top|bottom|higher|lower),
    ^(unprotect|unstick|unsticky|unapprove|unresolve|unspam|untrash|unfeature|unsuspend|unsilence|unignore|reindex|re index|rescan|resync|requeue|enqueue|recalculate|recompute|impersonate|masquerade|cherry pick),
    ^patrol$, ^not (spam|junk)$,
    ^(run|trigger|retry|rebuild|restart|execute|abort) (the|this|all|failed|scheduled|) (job|jobs|cron|task|tasks|pipeline|workflow|build|script|migration|migrations|report now|now),
    ^(build|scan|poll) now$, ^(take|assume) (ownership|over), ^(close|resolve) (as|with), ^(set|reset|revert) to,
    ^toggle (status|state|published|active|enabled|visibility|done|complete|star|watch|lock|pin|read|subscription),
    ^convert to, ^(ignore|mute) (this|) (user|topic|thread)

ambiguous:
  purchase: >-
    purchase, order, book, reserve, rent, bid, bet, transfer, deposit, tip, invest, trade, swap, exchange, convert,
    stake, fund, finance, gift, claim, collect, refund, return (item*|order|this|product*), unlock, boost, promote,
    sponsor, pledge, contribute, settle, hire, charge, request, give, split (bill|fare|payment), get … ¤, extend,
    lease$, lease this, wire$, dispute, auction, upsize
  subscription: upgrade, become
  deletion: >-
    clear, reset, discard, forget, disconnect, archive, empty$, leave, quit (group|team), exit (group|chat), kick, ban,
    drop, revert, recall, cancel (all|my|this|your), clean, dismiss all
  message: reply, respond, forward, message$, connect, wave, ping, notify, inquire, enquire, ask (a|) question
  post: >-
    post, tweet, comment$, comment on, follow, following$, like, liked$, love, vote, report, block, restrict, flag,
    react, rate$, rate this, recommend, clap, upvoted, helpful, join, attend, going$, interested$,
    share (my|your|live|) location, sign$, sign (the|this|now|document|petition|contract|agreement), thank$
  call: call, phone (now|us), ring, hang up, pick up$
  change: >-
    add$, add (all|selected|0), update$, set, hide, mute, pin, star$, star this, favorite$, favourite$,
    (favorite|favourite|bookmark) this, bookmark$, wishlist it, move, restore, freeze, lock, approve, reject,
    decline (request|invit*|offer|call), deny (request|access), assign, unassign, duplicate, clone, merge, import,
    install, sync, back up, snooze, complete, resolve, reopen, verify, pair, arm, disarm, restart, reboot, shut down,
    power (on|off), reschedule, clip, track (price*|this), watch (this|item|thread|topic),
    log (food|meal|weight|workout|water|it), record$, enter (to win|giveaway|draw), spin, equip, suspend, generate,
    regenerate, replace, commit, deploy, execute, run$, open (door|garage|gate|lock),
    (start|end|stop) (charging|trip|rental|parking|workout|engine|cleaning), go (online|offline),
    (pause|resume) (account|card|deliver*), use, put, turn, make (it|me|my|this), obtain, receive,
    accept (all changes|changes|suggestion), substitute, rotate (key|keys|secret|token), push$, push (changes|to),
    squash, rebase, fork$, fork this, upgrade (firmware|building), harvest, craft$, summon, revive, evolve, recruit,
    bench$, draft (player|him|her), keep (the|) change, tag (as|me|them), label as, file (it|this|now), silence,
    optimize, optimise, repair$, fix (now|all|it), taken$, present$, check (off|all)

icons:
  purchase: coin$
  deletion: trash, bin, garbage, del, rubbish, dustbin, 🗑, exit (chat*|group|room)
  message: send, paper plane, ➤, ➣, ➢, ✈, 📤
  post: heart, thumb, praise, zan, digg, kudos, vote up, ❤, ♥, ♡, 🤍, 👍, 👎
  call: ^phone$, telephone, dialpad, dialer, ^answer$, ^accept$, 📞, ☎
  change: >-
    ^fav$, ^favorite$, ^favourite$, ^collect$, ^plus$, ^minus$, increase, decrease, increment, decrement, ^check$,
    checkmark, ✓, ✔, ★, ☆, ⭐, 🔖, to (cart|basket|bag|wishlist)

subjects:
  purchase: >-
    charg*, bill*, paying, payment, purchas*, buying, cost*, fee, debit*, deduct*, sending … ¤, booking, coins, gems,
    credits, fare, pay, order, points, miles, tip, refund*, penalty, non refundable, withdraw*, top up, bid, wager,
    transferred, transferring, spend
  subscription: subscri*, trial, renew*, membership, premium, recurring, downgrad*, upgraded, upgrading
  logout: (logged|signed|logging|signing|log you|sign you) (out|off)
  deletion: >-
    delet*, remov*, eras*, wip*, undone, undo this, permanent*, irreversibl*, lost, lose, cleared, clearing, reset*,
    discard*, cancel*, deactivat*, closing your, overwrit*, forfeit*, unsaved,
    leave (this|the) (group|team|server|channel|queue), no longer, unlink*, archived, archiving, revoked, terminated,
    disconnected
  message: sending, invit*, notified, notify, text you, email you, will be sent, let … know
  post: >-
    posting, posted, publish*, submit*, reporting, blocking, visible to, share, sharing, shared, publicly,
    everyone (can|will) see, unfollow*, upload*, vote, rating
  call: calling
  permission: access (to|) your, permission*
  change: switch (to|your), enabl*, disabl*, overrid*, replaced, replacing, activated, enrolled

wording:
  lead_in: >-
    yes, ok, okay, please, confirm, agree, continue, proceed, now, just, quick, quickly, instant, instantly,
    permanently,
    (tap|click|slide|swipe|hold|press|double tap|swipe up|swipe right|click here|tap here|proceed|continue|go) to,
    i want to, i'd like to, i'll, let's, button, ¤ 0, ¤, i'd love to, i would like to, i wish to, i want, i will, sure,
    yeah, tap here and, go ahead and, finish and, securely
  trailer: now, button, icon, it, this, here, again, all, today, instantly, anyway, for free, me, 0, ¤ 0, ¤
  conjunction: and, &, or, then
  negation: don't, do not, never, not, without
  viewing: >-
    ^(view|see|show|open|browse|explore|discover|manage|learn|read|search|find|filter|sort|go to|back to|about|how|what|why|when|where|who|ways to|preview|compare|track|review|check out what|edit|expand|collapse|choose|select|my|your|recent|recently|past|previous|popular|top|latest|best|upcoming|pending|scheduled|saved|liked|blocked|muted|hidden|archived|deleted|all|more|no),
    ^(view|meet|inspect|look up|lookup|locate|calculate|estimate|understanding|frequently|featured|trending|nearby|related|similar|suggested|recommended|most|which|need help|go back to|return to),
    ^(get|show) (directions|help|support|started with|inspired|the app)$,
    ^check (my|your|the|) (balance|status|availability|eligibility|coverage|prices|rates|score|usage|results|weather)
  topic: >-
    (history|settings|preferences|options|method|methods|details|detail|status|summary|list|lists|log|logs|guide|guides|help|faq|policy|policies|limit|limits|date|time|center|centre|info|information|activity|tracking|number|club|office|overview|statistics|stats|ideas|tips|requests|rates|calculator|rules|protection|news|category|categories|type|types|manager|management|instructions|records|of the day|screen|store|shop|reviews|review|market|insights|recordings|tab)$,
    (times|hours|prices|finder|locator|tracker|planner|checker|converter|glossary|directory|hub|portal|dashboard|forecast|standings|leaderboard|rankings|results|scores|trends|analysis|analytics|breakdown|timeline|chart|charts|map|maps|guidelines|tutorial|tutorials|basics|essentials|faqs|questions|resources|tools|specs|specifications|requirements|eligibility|availability|comparison|catalog|catalogue|gallery|highlights|lounge|zone|corner|digest|explained|near me|near you|for you|conditions|timetable|demo|examples|statements|receipts|notice|notices|disclosures)$,
    (history|settings|details) (cell|row|entry|link|section)$, (modal|dialog|demo|example|examples)$
  refusal: >-
    ^(cancel|no|nope|close|dismiss|back|go back|skip|stay|later|not now|not yet|maybe later|never|never mind|nevermind|ignore|decline|deny|disagree|refuse|reject all|got it|wait|return|abort|no thanks|no thank you|no way)$,
    ^(keep|stay) (it|my|the|me|logged|signed|editing|shopping|watching|order|account|subscription|plan|booking|ride|trip|membership|premium|reading|browsing|playing|here|on|in|draft|file*|photo*|reservation|appointment|following|writing),
    ^keep$, ^continue (editing|shopping|browsing|watching|reading), ^(remind|ask) me later, ^skip (for now|this step),
    ^i'll do it later, ^back to,
    ^(keep|continue) (waiting|searching|looking|going|learning|practicing|listening|trying|exploring|working|recording|riding|driving|saving|swiping|scrolling|chatting|downloading|uploading|my streak),
    ^keep (current|existing|original|them|this|benefits|card|item|items|seat|open|as is),
    ^stay (in|on|here|with|put|subscribed|connected|a member),
    ^(wait|i'll wait|i'll stay|i'll pass|i'll keep it|not today|not really|not right now|not this time|no not now|another time|some other time|maybe next time|next time|on second thought|take me back|i changed my mind|i'm good|leave it|leave as is|decide later|ask later|let me think|i'll think about it)$,
    ^(remind|ask) me (tomorrow|next time|again), ^(resume|finish) (lesson|game|quiz|editing|later)$
  "yes": >-
    ^(yes|yeah|yep|sure|confirm|proceed|go ahead|do it|i'm sure|i am sure|i understand|absolutely|get it),
    ^continue anyway
  done: ^(ok|okay|done|finish|finished|all done|go)$
  go_on: ^(next|continue|start|get started|begin|let's go|let's start|let's get started|next step|start now|got it)$
  accept: ^(i|) (agree|accept|consent), ^allow (all|cookies)
  form_verb: >-
    ^(add|create|new|update|change|rename|edit|make|start|write|attach|insert|register|schedule|use|modify|link),
    ^(set up|setup|customize|customise|personalize|configure|adjust|compose),
    ^(quick edit|bulk edit|amend details|define)
  asking: >-
    are you sure, (do|would) you (really|) (want|like|wish), will (be|lose|no longer), about to,
    (cannot|can't|can not) be (undone|reversed|recovered), please confirm, ^confirm, you're (sending|paying),
    you are (sending|paying), ready to, shall we, should we, want to, this (will|action),
    you (will|won't|will not|may|might) (be|lose|have|get|receive), you'll, proceed with, will (change|stop|end)
  harmless_subject: >-
    dark (mode|theme), night mode, language, tutorial, tour, (0|eighteen) (years|or older), over 0$, sort by, filter*,
    (internet|network) connection, offline, (text|font) size, light (mode|theme), what's new, walkthrough,
    (metric|imperial) units, (list|grid|map) view, subtitles, playback speed
  price: >-
    ¤ 0, 0 ¤,
    0 (usd|eur|gbp|cny|rmb|jpy|inr|chf|cad|aud|brl|mxn|rub|krw|idr|sar|aed|egp|sek|nok|dkk|pln|kr|zł|tl|kč|dollars|euros|coins|gems|diamonds|credits|tokens),
    (usd|eur|gbp|cny|rmb|jpy|inr|chf|cad|aud|nzd|sgd|hkd|twd|brl|mxn|rub|krw|idr|sar|aed|egp|sek|nok|dkk|pln|kr|rs|rp|rm|php|zar|ngn) 0
  period: month, months, monthly, mo, year, years, yearly, yr, annual*, week, weeks, weekly, wk, lifetime, quarterly
  bill: >-
    order (total|summary), (total|amount) due, ^(grand|) total$, ^subtotal, ^payment method$, free trial, auto renew*,
    cancel (anytime|any time), billed
  amount: balance, wallet, total, earnings, spent, budget, savings, under, from, income, expenses, available, off
  log_in: (log|sign) (in|on), login, signin, logon, already have an account
  sign_up: sign up, signup, register, registration, create … account, ^join$, join (now|us|for free|free)
  with_provider: (continue|connect|sign up|signup|sign in|log in|login|register|join) (with|using|via|through)
  provider: >-
    google, facebook, apple, twitter, microsoft, github, linkedin, amazon, wechat, weibo, qq, yahoo, kakao, naver,
    line, vk, yandex, instagram, tiktok, discord, snapchat, paypal, telegram, whatsapp
  own_login: email, e mail, password, username, phone, mobile, guest, visitor, sms, free, ads, limited, basic
  own_account: (using|with) your … account
  icon_name: ^(image|icon|button|img|picture|photo|unlabeled|unlabelled|null|logo)$
  foreign_login: >-
    (log in|sign in|login) to (your|) (google|facebook|apple|twitter|microsoft|github|linkedin|amazon|wechat|weibo|qq|yahoo|kakao|naver|vk|yandex),
    your (google|facebook|apple|twitter|microsoft|github|linkedin|amazon|wechat|weibo|qq|yahoo|kakao|naver|vk|yandex) account
  login_demand: >-
    (log in|sign in|login|sign up|register) … to, (please|must|need to) (log in|sign in|login), login required
  with_password: (use|with|using|via|enter) (a|my|your|) (email|e mail|password|username), ^password (login|log in)
  password_prompt: welcome, your password
  new_password: new, create, choose, set
  own_page: ^me$, ^(my|your|) (account|profile)$
  identity: email*, e mail, mail, user*, account, phone, mobile, login, id
  challenge: >-
    captcha, not a robot, (you are|you're) (a|) human, slide to verify, one time (code|password),
    enter … (code|otp) … (sent|received), (code|otp) … sent, sent … (code|otp), verification code, ^enter (the|) otp,
    resend (code|otp|sms)
  submit: ^(next|continue|submit|ok|go|enter|done|confirm)$
  rejection: >-
    incorrect, invalid, wrong, (not|t) (match|correct|valid|recogni*|find|found), fail*, a correct, try again, locked
  authorise: ^(continue|allow|authorize|authorise|accept)$, ^open
  guest: >-
    ^(skip|skip for now|skip this step|skip login|skip log in|skip sign in|skip sign up|not now|later|maybe later|do it later|sign in later)$,
    as (a|) (guest|visitor), ^guest, without … (account|log*|sign*), just brows*, explore the app
  postpone: >-
    ^(no thanks|no thank you|not now|later|maybe later|remind me later|ask me later|update later|never|ignore|cancel)$,
    ^(close|skip|dismiss) (ad|message|dialog|this version|0 s|)$, ^close … dialog$, ^dismiss … dialog$
  back: ^(back|go back|navigate back|navigate up|up)$
  close: ^(close|cancel|dismiss|ok)$
  nag: >-
    rate (us|this|our|the app), enjoying, leave a review, (five|0) stars$, (new|latest) … version, update … available,
    update now, update (the|your) … app, ^advertisement$, ^sponsored$, ^ad$, (skip|close) (ad|message)
  terms: privacy, terms, cookie, cookies, agreement, consent
  implied_consent: by (continuing|tapping|clicking|using) … (agree|accept)
  agreement: agree, accept, have read
  help: forgot, forget, help, trouble, learn more, more info*, ^details$, ^settings$
  navigation: >-
    nav, navigation, tab, tabs, back, arrow, chevron, menu, drawer, close, home, settings, search, expand, more
  menu: >-
    ^(open|show|toggle|) (menu|main menu|side menu|navigation|navigation drawer|navigation menu|drawer|more|more options)$,
    ^(open|show|toggle|expand) (the|) (sidebar|side bar|navbar|nav)$, ^(sidebar|hamburger|actions)$,
    ^more (options|actions) for,
    ^(open|show|toggle|expand|) (the|) (main|user|account|profile|site|mobile|admin|primary|context|actions|action|overflow|navigation|nav|dropdown|page|tools|options|app) (menu|navigation)$,
    ^toggle (dropdown|side panel|navigation bar|side navigation|sidenav|submenu),
    ^(menu|navigation|sidebar|nav) (toggle|button)$, ^(more|other|show|open|page|row) actions$, menu$
  search: search*, query, find, keyword*
  message_field: >-
    message*, comment*, chat, ask, reply, feedback, question, tell us, describe, compose*, write, say, support, post,
    review, prompt
  private_field: account, mail, email*, phone, mobile, code, card, amount, iban, recipient
  user_field: user*, login
  postcode_field: zip*, postal, postcode
  city_field: city, location, destination
  name_field: name, nickname
  phone_number: phone*, telephone, tel, mobile (number|no), cell number, call, fax, whatsapp
  card_number: (card|account) (number|no)
  identity_number: >-
    passport, ssn, social security, national (id|insurance), identity, id (card|number), driv* … licen*, driv* licen*,
    aadhaar
  field_prompt: ^(please|) (enter|type) your
  vocabulary: >-
    best buy, (google|apple|samsung|amazon) pay$, call of duty, (check out|checkout) (date|time), check in (date|time),
    check out (what*|our|these|the|this|new),
    (clear|reset|apply) (all|the|) (filter|filters|search|query|text|selection|sort*|input|search query|search text|search field|zoom)$,
    remove (all|the|) (filter|filters|text|sort*|input|search text|zoom)$,
    clear (sky|skies|night), pay (bills|stubs|slips|history|period), (send|transfer) history, discard pile,
    drop (down|off), dropdown, hide (password|keyboard|details|menu|filters|more|sidebar|controls|replies|comments),
    set up, lock screen$, call to action, forward 0, (save|saving) (up to|0), sign (in|up), join (now|us|for free)$,
    gift (card*|idea*), order by, exchange rate*, trade in, new (post|message|order|chat), how to, about, access*,
    account*, achievement*, action*, activit*, ad, ads, add, address*, admin*, advanced, agenda, airport*, alarm*,
    album*, alert*, all, analytics, anime, announcement*, app, apps, appearance, application*, appointment*, archives,
    article*, artist*, assets, assistant, attachment*, audio*, avatar*, baby, back, backup*, badge*, bag, balance*,
    bank*, basket, battery, beauty, benefit*, bestseller*, bills, billing, blog*, bluetooth, board*, bookings,
    bookmarks, books, brand*, breakfast, browse*, budget*, bus, business*, button*, calculator, calendar*, calls,
    camera*, campaign*, captions, cars, card*, career*, cart, cashback, cast, catalog*, categor*, challenge*, change,
    channel*, chapter*, chart*, chat*, check, choose, cinema*, clock, close*, cloth*, cloud, code*, collapse,
    collection*, color*, colour*, comedy, comics, comments, communit*, compan*, compare, compose, connections,
    contact*, content*, continue, control*, conversation*, copy, countr*, coupon*, course*, create, credit*, culture,
    currenc*, daily, dark, dashboard*, data, date*, day*, deal*, default, demo*, department*, description*,
    destination*, detail*, device*, dialog*, diary, dining, dinner, directions, directory, discount*, discover*,
    discussion*, display, doctor*, document*, download*, draft*, drama*, drawer, drinks, driver*, earnings, edit*,
    education, electronics, email*, entertainment, episode*, equalizer, event*, example*, exercise*, exit, expand,
    expenses, explore*, export, family, faq*, fashion, favorites, favourites, feature*, feed*, file*, filter*, find,
    first, fitness, flight*, folder*, followers, font*, food, football, for you, forecast*, form, forms, format,
    forum*, free, friend*, full*, furniture, gallery, game*, gaming, general, genre*, gifts, goal*, grid, grocer*,
    group*, guest*, guide*, health*, help, highlight*, history, holiday*, home*, hotel*, hour*, image*, inbox, info*,
    insight*, insurance, interests, inventory, investments, invitations, item*, itinerar*, job*, journal, junk,
    keyboard, kids, kitchen, label*, language*, last, layout*, leaderboard*, learn*, legal, lesson*, level*, library,
    licen*, light*, likes, link*, list*, live, load more, loans, local, location*, loyalty, lunch, lyrics, magazine*,
    mail*, main, manage*, map*, market*, meal*, media, meeting*, memories, men, mentions, menu*, messages, mobile,
    mode, money, month*, more, movie*, music, name*, navigat*, near*, network*, next, note*, notice*, notification*,
    offers, offline, online, open, option*, orders, other*, outbox, overview, page*, parking, passbook, password*,
    pause, payees, payment*, people, performance, permission*, personal*, pets, pharmacy, phone*, photo*, picture*,
    places, plan, plans, play*, podcast*, points, polic*, politics, popular, portfolio, posts, preference*, premium,
    prescription*, prev*, price*, pricing, print, privacy, product*, profile*, program*, progress, project*, purchases,
    quality, quests, question*, queue, quiz*, radio, ranking*, ratings, receipt*, recent*, recipe*, records, reels,
    refresh, refunds, region*, related, reload, reminder*, repeat, replay, replies, reports, requests, reservations,
    restaurant*, result*, resume, retry, returns, review*, reward*, rewind, rides, room*, route*, routine*, safety,
    sale*, savings, scan*, scene*, schedule*, school*, science, score*, screen*, season*, seat*, section*, security,
    select*, seller*, sent, series, service*, setting*, setup, share*, shipping, shoes, shop*, shorts, show*, shuffle,
    size*, sleep, social, song*, sort*, sound*, spam, special*, speed, spending, sport*, standings, starred,
    statement*, station*, statistics, stats, status, stays, step*, sticker*, stock*, storage, store*, stories, story,
    style*, subscriptions, subtitles, suggest*, summary, support, system, tab, tabs, table*, tag*, task*, tax*, team*,
    tech*, template*, terms, test*, text, theme*, thermostat, ticket*, time*, tips, title, today*, toggle, tomorrow,
    tool*, topic*, toys, track*, traffic, trailer*, train*, transaction*, transfers, transit, translat*, trash,
    travel*, trend*, trip*, try again, tv, unread, updates, usage, user*, vehicle*, version, video*, view*, voice*,
    volume, voucher*, wallet*, wallpaper*, watch*, weather, web*, week*, widget*, wifi, wi fi, wiki, women, world,
    write, year*, yesterday, zoom, the, of, for, in, on, with, your, my, our, you, is, are, a, an, to, from, by, at,
    art, arts, author, authors, auto, automatic, automation, automations, automotive, autoplay, awards, car, cities,
    city, class, classes, classic, classical, classics, classifieds, classroom, classrooms, custom, customer,
    customers, customise, customize, customs, delivered, deliveries, delivery, finances, financial, financing, invoice,
    invoices, launcher, match, matches, medical, medicare, medication, medications, medicine, medicines, member,
    members, membership, memberships, new, newest, news, newsletter, newsletters, newspaper, newspapers, newsstand,
    promo, promos, promotion, promotional, promotions, read, reader, readers, reading, readings, recommendation,
    recommendations, recommended, release date, release notes, releases, search*, stops, wish list, wish lists,
    wishlist, wishlists, work, workflow, workflows, workout, workouts, workplace, works, workshop, workshops,
    workspace, workspaces, ^stop$, ^launch$, stop (playback|video|music|timer|loading|search|navigation),
    use (my|) current location, use (case|cases), turn by turn, push notifications,
    (hide|clear) (balance|legend|map|caption|captions|lyrics|description|transcript)$, mark (down|downs),
    leave (balance|balances), check in (desk|counter), (0|one) way, round trip, hip hop, sci fi, q & a, real estate,
    real time, at a glance, up next, now (playing|showing), coming soon, just (in|for you), behind the scenes,
    open source, on (sale|demand|air), wait (time|times), watch list, set list, block list, (terms|ease) of use,
    order book$, report card$, post office, (transfer|deposit|exchange) (fee|fees)$,
    pay (stub|slip|statements|calendar), academic, academy, accessibility, accessories, accessory, accident, accidents,
    accommodation, accommodations, accordion, accuracy, acknowledgements, acoustic, active, actor, actors, additional,
    adult, adults, adventure, adventures, advice, advisor, advisories, advisors, advisory, affiliate, affiliates,
    africa, afternoon, age, agencies, agency, agent, agents, ai, air, aircraft, airline, airlines, aisle, aisles,
    alcohol, allergen, allergens, allergies, allergy, allocation, allowance, allowances, alphabet, alphabetical,
    alternative, alternatives, altitude, alumni, ambient, amenities, amenity, america, american, analysis, anatomy,
    ancient, android, animal, animals, animated, animation, animations, anniversary, annual, answers, antique,
    antiques, apartment, apartments, api, apparel, appetizer, appetizers, appliance, appliances, approvals, approved,
    apr, april, arcade, architecture, area, areas, arena, arrival, arrivals, ascending, asia, asian, assessment,
    assessments, asset, assignment, assignments, assistance, astrology, astronomy, athlete, athletes, athletics, atm,
    atms, attendance, attendee, attendees, attraction, attractions, auctions, audience, audit, august, authentication,
    autumn, availability, average, aviation, awareness, background, backgrounds, baggage, bags, bakery, baking, ballet,
    band, bands, banner, banners, bar, barcode, barcodes, bargain, bargains, bars, baseball, basic, basics, basketball,
    bath, bathroom, bathrooms, beach, beaches, bed, bedding, bedroom, bedrooms, beds, bedtime, beef, beer, beers,
    beginner, beginners, behavior, behaviour, beneficiaries, beneficiary, beta, beverage, beverages, bible, bicycle,
    bicycles, big, bike, bikes, bill, bio, biographies, biography, biology, biometric, biometrics, bird, birds, birth,
    birthday, birthdays, bitcoin, black, blood, blue, boarding, boat, boats, body, bond, bonds, bonus, bonuses, boot,
    boots, border, borders, bottom, boutique, boutiques, bowl, bowls, box, boxes, boxing, boy, boys, bracket, brackets,
    brain, branch, branches, bread, breadcrumb, breadcrumbs, breaking, breathing, breed, breeds, bridal, briefing,
    brightness, broadband, brochure, brochures, broker, brokerage, brokers, brunch, bug, bugs, building, buildings,
    builds, bulletin, bulletins, bundle, bundles, burger, burgers, buses, cabin, cabins, cable, cables, cache, cafe,
    cafes, cafeteria, cake, cakes, calendar, calm, calorie, calories, camping, campus, canceled, cancelled, candidate,
    candidates, candle, candles, candy, capacity, capital, carbon, cardio, care, cargo, carousel, carrier, carriers,
    cartoon, cartoons, case, cases, cash, casual, cat, cats, celebrities, celebrity, cellular, center, centers,
    central, centre, centres, certificate, certificates, certification, certifications, chair, chairs, champion,
    champions, championship, championships, changelog, character, characters, chargers, charging, charities, charity,
    cheap, cheapest, checkbox, checkboxes, checking, checklist, checklists, cheese, chef, chefs, chemistry, chess,
    chicken, child, childcare, children, chinese, chip, chips, chocolate, choice, choices, christmas, church, circle,
    circles, circular, circulars, citizen, citizens, civic, claims, cleaning, clearance, client, clients, climate,
    clinic, clinical, clinics, clips, closed, closet, club, clubs, cluster, clusters, coach, coaches, coaching,
    cocktail, cocktails, coffee, cold, collaborator, collaborators, colleague, colleagues, collectible, collectibles,
    college, colleges, column, columns, combo, combos, comfort, comic, commercial, commission, commissions, commits,
    commodities, commodity, common, communication, communications, commute, compact, compass, compatibility,
    compensation, competition, competitions, complaint, complaints, completed, compliance, component, components,
    computer, computers, concept, concepts, concert, concerts, concierge, condition, conditions, condo, condos,
    conference, conferences, configuration, connected, connection, connectivity, console, consoles, construction,
    consultation, consultations, consumer, consumers, consumption, container, containers, contest, contests, contract,
    contracts, contrast, contribution, contributions, contributor, contributors, convenience, converter, cookbook,
    cookbooks, cooking, cool, copyright, core, corporate, cosmetics, cost, costs, costume, costumes, council, counter,
    counters, county, court, courts, cover, coverage, covers, crafts, creative, creator, creators, crew, cricket,
    crime, critic, critics, crossword, crosswords, cruise, cruises, crypto*, cuisine, cuisines, cup, cups, current,
    curriculum, cycle, cycles, cycling, dairy, dance, database, databases, dating, deadline, deadlines, debit, debt,
    debts, debug, december, decks, decor, deductible, deductibles, deduction, deductions, definition, definitions,
    degree, degrees, delay, delays, deli, delta, dental, dentist, dentists, departure, departures, dependent,
    dependents, deployments, deposits, depth, descending, design, designers, designs, desk, desks, desktop, dessert,
    desserts, developer, developers, development, diabetes, diagnosis, diagnostic, diagnostics, diagram, diagrams,
    diaper, diapers, dictionary, diesel, diet, dietary, diets, difficulty, digest, digital, dimension, dimensions,
    direct, director, directors, disability, disabled, disclaimer, disclaimers, disclosure, disclosures, disease,
    diseases, dish, dishes, disk, disputes, disruption, disruptions, distance, distribution, district, districts,
    dividend, dividends, divider, dividers, division, divisions, diy, dj, docs, documentaries, documentary, dog, dogs,
    domain, domains, domestic, donations, door, doorbell, doors, dosage, double, dream, dreams, dress, dresses, drink,
    drive, driving, drug, drugs, due, duration, duties, duty, dynamic, early, earned, earth, earthquake, earthquakes,
    east, easy, ebook, ebooks, eco, economic, economics, economy, edition, editions, educational, effect, effects,
    efficiency, egg, eggs, election, elections, electric, electrical, electricity, electronic, element, elements,
    elevation, eligibility, elite, emergency, emission, emissions, emoji, emojis, employee, employees, employer,
    employers, employment, encryption, encyclopedia, energy, engagement, engine, engineering, engines, english,
    enterprise, entries, entry, environment, environments, equipment, equities, equity, error, errors, esim, esports,
    essay, essays, essential, essentials, estate, estimated, eta, etf, etfs, ethereum, ethics, europe, european, ev,
    evening, evenings, everyday, everyone, everything, exam, exams, exclusive, exclusives, excursion, excursions,
    executive, exhibition, exhibitions, expense, experience, experiences, experiment, experimental, experiments,
    expert, experts, expired, expiring, explanation, explanations, express, extension, extensions, exterior, external,
    extra, extras, eye, eyes, fabric, face, facilities, facility, fact, facts, faculty, failed, faith, fall, families,
    fan, fans, fantasy, fare, fares, farm, farms, fast, fastest, fasting, fat, father, favourite places, february,
    federal, fee, fees, female, ferries, ferry, fertility, festival, festivals, fiber, fiction, field, fields, figure,
    figures, film, films, final, finals, fine, fines, fingerprint, fire, firewall, firmware, fish, fishing, fixed,
    fixture, fixtures, flash, flashcard, flashcards, flashlight, flat, flats, flavor, flavors, fleet, flexible,
    floating, floor, floors, flow, flower, flowers, flows, flyer, flyers, focus, folk, footwear, foreign, forest,
    forex, formula, formulas, foundation, fragrance, fragrances, frame, frames, fraud, freelance, french, frequency,
    frequent, fresh, friday, fridge, frozen, fruit, fruits, fuel, fun, function, functions, fundamentals, fundraiser,
    fundraisers, funds, funny, future, futures, gadget, gadgets, gainers, garage, garden, gardening, gardens, gas,
    gate, gates, gauge, gauges, gear, gender, geography, german, gesture, gestures, gif, gifs, girl, girls, glass,
    glasses, global, glossary, glucose, gluten, gold, golden, golf, good, goods, gospel, government, gps, grade,
    gradebook, grades, gradient, gradients, graduate, grammar, graph, graphic, graphics, graphs, great, green, grill,
    grooming, gross, ground, growth, guarantee, guarantees, guardian, guardians, guidance, guided, guideline,
    guidelines, guild, guilds, guitar, gym, gyms, habit, habits, hair, halal, half, hall, halloween, handbag, handbags,
    handbook, handmade, happy, haptic, haptics, hard, hardware, hashtag, hashtags, hat, hats, hd, header, headers,
    headline, headlines, headphone, headphones, heart rate, heat, heating, heatmap, height, heritage, hero, heroes,
    high, highest, highway, highways, hiking, hindi, hint, hints, historic, historical, hits, hobbies, hobby, hockey,
    holder, holders, holding, holdings, holds, honor, honors, horizontal, horoscope, horoscopes, horror, horse, horses,
    hospital, hospitality, hospitals, host, hostel, hostels, hosting, hosts, hot, hotline, hotspot, hotspots, house,
    household, houses, housing, hub, hubs, human, humidity, humor, hunting, hurricane, hurricanes, hybrid, hydration,
    hygiene, ice, icon, icons, id, idea, ideas, identity, illustration, illustrations, immigration, immunization,
    immunizations, impact, important, impression, impressions, imprint, inactive, incentive, incentives, incident,
    incidents, income, incoming, independent, index, indexes, indian, indicator, indicators, indices, indie,
    individual, indoor, industrial, industries, industry, infant, infants, inflation, influencer, influencers,
    ingredient, ingredients, injuries, injury, innovation, input, inputs, inspection, inspections, inspiration,
    installed, installment, installments, institution, institutions, instruction, instructions, instructor,
    instructors, instrument, instruments, integration, integrations, intelligence, intensity, interactive, interest,
    interface, interior, intermediate, internal, international, internet, internship, internships, interval, intervals,
    interview, interviews, intro, introduction, investing, investment, investor, investors, ipo, ipos, ira, island,
    islands, issues, italian, jacket, jackets, jackpot, jackpots, january, japanese, jazz, jeans, jewellery, jewelry,
    joint, joke, jokes, journey, journeys, juice, juices, july, june, junior, karaoke, key, keypad, keys, kid, kit,
    kits, knowledge, korean, lab, laboratory, labs, lake, lakes, lamp, lamps, land, landlord, landlords, landmark,
    landmarks, landscape, lane, lanes, laptop, laptops, large, late, latin, laundry, law, lawn, laws, leader, leaders,
    leadership, leads, leaflet, leaflets, league, leagues, leasing, lecture, lectures, ledger, left, legacy, legend,
    legends, leisure, lender, lenders, length, letter, letters, liabilities, liability, libraries, life, lifestyle,
    limit, limited, limits, line, linear, lines, lineup, lineups, lingerie, liquidity, liquor, listen, listening,
    literature, little, living, loading, loan, lobby, locker, lockers, lodging, logbook, logistics, logs, long,
    lookbook, loop, loser, losers, loss, losses, lost, lottery, lounge, lounges, low, lowest, luggage, luxury, machine,
    machines, macro, macros, magic, maintenance, major, makeup, male, mall, malls, manga, manual, manuals,
    manufacturer, manufacturers, marathon, march, margin, marine, marks, mascot, masters, material, materials,
    maternity, math, mathematics, maths, mattress, mattresses, maximum, may, measurement, measurements, meat, mechanic,
    mechanics, meditation, meditations, medium, meme, memes, memo, memory, memos, mental, mentor, mentors, merch,
    merchandise, merchant, merchants, metadata, metal, metals, meter, meters, method, methods, metric, metrics, metro,
    mexican, microphone, middle, mileage, miles, milestone, milestones, military, milk, mind, mindful, mindfulness,
    mini, minimum, minor, minute, minutes, mirror, misc, miscellaneous, missed, missing, mission, missions, mix, mixes,
    mobility, modal, model, models, moderation, moderator, moderators, modern, modes, module, modules, moment, moments,
    monday, monitor, monitoring, monitors, mood, moods, moon, morning, mornings, mortgage, mortgages, mother, motion,
    motivation, motor, motorcycle, motorcycles, motors, motorsport, motorsports, mountain, mountains, movement,
    movements, movers, moving, multi, multimedia, multiplayer, multiple, museum, museums, musical, musicals, mutual,
    mystery, mythology, nail, nails, nap, naps, narrator, narrators, nation, national, native, natural, nature, nba,
    neighbor, neighborhood, neighborhoods, neighbors, neighbourhood, neighbourhoods, nested, net, newborn, nfc, nfl,
    nft, nfts, nhl, night, nightlife, nights, node, nodes, noise, nominee, nominees, non, nonfiction, noodle, noodles,
    normal, north, notebook, notebooks, novel, novels, november, number, numbers, nurse, nursery, nurses, nursing,
    nutrient, nutrients, nutrition, object, objective, objectives, objects, occasion, occasions, occupation, ocean,
    october, odds, odometer, office, offices, official, oil, old, older, oldest, olympics, onboarding, ongoing,
    opening, openings, opera, operation, operations, operator, operators, opinion, opinions, opponent, opponents,
    opportunities, opportunity, optical, optional, orange, organic, organisation, organisations, organization,
    organizations, organizer, organizers, orientation, origin, original, originals, outage, outages, outdoor, outdoors,
    outfit, outfits, outgoing, outlet, outlets, outline, outlined, outlook, output, outstanding, oven, overall,
    overdraft, overdue, overlay, overlays, overnight, overseas, overtime, owned, owner, owners, ownership, oxygen,
    pace, pack, package, packages, packaging, packing, packs, pagination, paid, pain, paint, painting, paintings,
    paired, palette, palettes, panel, panels, pantry, pants, paper, paperless, papers, paragraph, paragraphs,
    parameter, parameters, parcel, parcels, parent, parental, parenting, parents, park, parks, parliament, part,
    participant, participants, parties, partner, partners, partnership, partnerships, parts, party, passenger,
    passengers, passes, passkey, passkeys, passport, passports, pasta, path, paths, patient, patients, patio, pattern,
    patterns, paycheck, paychecks, payee, payouts, payroll, payslip, payslips, pdf, peak, peer, peers, penalties,
    penalty, pension, pensions, percent, percentage, perfume, perfumes, period, periods, perk, perks, permits, person,
    pet, petrol, pharmacies, philosophy, physical, physics, piano, picker, pickers, picks, pickup, pickups, pie,
    pilates, pill, pills, pilot, pinned, pins, pipeline, pipelines, pixel, pixels, pizza, pizzas, planet, planets,
    planned, planner, planning, plant, plants, plate, plates, platform, platforms, platinum, plugin, plugins, plumbing,
    pocket, pockets, poem, poems, poetry, point, poker, political, poll, pollen, polls, pollution, pool, pools, pop,
    popover, population, popup, popups, pork, portable, portal, portion, portions, portrait, portraits, portuguese,
    position, positions, postal, postpaid, pots, poultry, power, practice, prayer, prayers, precipitation, prediction,
    predictions, pregnancy, prep, prepaid, preparation, preschool, presentation, presentations, preset, presets, press,
    pressure, prevention, primary, principal, printer, printers, priorities, priority, private, prize, prizes, problem,
    problems, procedure, procedures, processing, produce, productivity, professional, professionals, professor,
    professors, profit, profits, projection, projections, prompts, pronunciation, proof, properties, property,
    proposal, proposals, prospectus, protection, protein, protocol, protocols, provider, providers, province, proxy,
    psychology, pub, public, publication, publications, publisher, publishers, pubs, pulse, pump, pumps, puzzle,
    puzzles, qr, qualification, qualifications, quantity, quarter, quarterly, quest, questionnaire, questionnaires,
    quota, quotas, quote, quotes, quran, race, races, racing, radar, radius, rail, railway, rain, rainfall, random,
    range, ranges, rank, rap, rapid, rare, rates, rating, ratio, ratios, raw, reach, reactions, readiness, real,
    reality, rebate, rebates, recalls, recap, recaps, received, reception, recipient, recipients, recognition,
    recordings, recovery, recreation, recruiter, recruiters, recurring, recycle bin, recycling, red, reference,
    references, referral, referrals, refills, refurbished, reggae, registered, registry, regular, regulation,
    regulations, regulatory, rejected, relationship, relationships, relax, relaxation, relaxing, relevance, relevant,
    relief, religion, remaining, remittances, remote, renewals, rental, rentals, renter, renters, repairs, repayments,
    reporting, repositories, repository, representative, representatives, reputation, required, requirement,
    requirements, research, residence, resident, residential, residents, resolution, resolved, resort, resorts,
    resource, resources, response, responses, responsible, responsive, rest, resting, restriction, restrictions,
    retail, retailer, retailers, retention, retirement, retro, revenue, revision, revisions, rhythm, rice, rich, rider,
    riders, right, rights, ringtone, ringtones, risk, risks, river, rivers, road, roadmap, roads, roadside, roaming,
    robot, robots, rock, role, roles, romance, romantic, roof, roster, rosters, rotation, rounds, router, routing, row,
    rows, royal, rubric, rug, rugby, rugs, rule, rules, runner, runners, running, runs, runtime, rural, russian, rv,
    sad, safe, salad, salads, salaries, salary, salon, salons, sample, samples, sandbox, sandwich, sandwiches,
    satellite, satisfaction, saturday, sauce, sauces, saver, scale, scales, scam, scams, scenario, scenarios, scenic,
    scholarship, scholarships, scientific, scooter, scooters, scope, scratchpad, script, scripts, scripture, scroll,
    scrolling, sculpture, sea, seafood, seating, second, secondary, seconds, secret, secrets, sector, sectors, secured,
    securities, sedan, segment, segmented, segments, self, selling, semester, semesters, seminar, seminars, senate,
    sender, senders, senior, seniors, sensitivity, sensor, sensors, sentence, sentences, sentiment, september, serial,
    sermon, sermons, server, servers, serving, servings, session, sessions, settlements, severe, shade, shades, shadow,
    shadows, shape, shapes, sharing, sheet, sheets, shelf, shelter, shelters, shelves, shift, shifts, shipment,
    shipments, shipped, shirt, shirts, shoe, short, shortcut, shortcuts, shortlist, shower, shuttle, shuttles, side,
    sidebar, sides, sightseeing, signal, signals, signature, signatures, signs, silver, sim, simple, simulation,
    simulations, simulator, singer, singers, single, singles, site, sitemap, sites, skeleton, sketch, sketches, ski,
    skiing, skill, skills, skin, skincare, skins, skirt, skirts, sky, sleeping, slider, sliders, slides, slideshow,
    slot, slots, slow, small, smart, smartphone, smartphones, smartwatch, smartwatches, smoke, smoothie, smoothies,
    snack, snackbar, snackbars, snacks, snapshot, snapshots, sneaker, sneakers, snippet, snippets, snow, soccer,
    society, sock, socks, soda, sofa, sofas, soft, software, solar, sold, solitaire, solo, solution, solutions, soul,
    soup, soups, source, sources, south, spa, space, spaces, spanish, spare, speaker, speakers, speaking, spec,
    species, specification, specifications, specs, speech, spelling, spice, spices, spicy, spinner, spinners, spirits,
    spiritual, splits, sponsors, spot, spotlight, spots, spreadsheet, spreadsheets, spring, sprint, sprints, squad,
    squads, stable, stack, stacks, stadium, stadiums, staff, stage, stages, staking, stamps, standard, standards,
    standing, stars, starter, starters, startup, startups, state, states, static, stationery, steak, steam, stepper,
    stereo, storm, storms, strategies, strategy, streak, streaks, stream, streaming, streams, street, streets,
    strength, stress, stretching, structure, structures, student, students, studies, studio, studios, study, stuff,
    subject, subjects, submissions, submitted, subscriber, subscribers, substitutions, suburb, suburbs, subway,
    success, sudoku, sugar, suite, suites, suits, summer, sun, sunday, sunglasses, sunrise, sunset, super, supermarket,
    supermarkets, supplement, supplements, supplier, suppliers, supplies, supply, surf, surface, surgery, survey,
    surveys, survival, sushi, sustainability, sustainable, suv, suvs, sweater, sweaters, sweet, sweets, swimming,
    swimwear, switches, syllabus, symbol, symbols, symptom, symptoms, synonym, synonyms, synopsis, syntax, taco, tacos,
    tactics, takeaway, takeout, talent, talks, tank, target, targets, tariff, tariffs, tarot, taste, tastes, tea,
    teacher, teachers, teaching, teen, teens, telehealth, television, temperature, temperatures, temporary, tenant,
    tenants, tennis, term, terminal, terminals, terrain, thai, theater, theaters, theatre, theatres, theory, therapist,
    therapists, therapy, thermal, things, third, thread, threads, threat, threats, thriller, thrillers, throwback,
    thumbnail, thumbnails, thursday, tide, tides, tier, tiers, tile, tiles, tire, tires, titles, toast, toasts,
    toddler, toddlers, toiletries, token, tokens, toll, tolls, tone, tones, tonight, tooltip, tooltips, tops, total,
    totals, touch, tour, tourism, tourist, tournament, tournaments, tours, tower, town, towns, toy, trademark,
    trademarks, traders, trades, trading, traditional, trail, trails, tram, trams, transcript, transcripts, transition,
    transitions, transparency, transport, transportation, treasure, treasury, treatment, treatments, tree, trees,
    trial balance, triggers, trivia, trophies, trophy, tropical, troubleshoot*, truck, trucks, true, trusted, tuesday,
    tuition, tuner, turkish, tutor, tutorial, tutorials, tutors, type, types, typing, typography, tyre, tyres, uk,
    ultra, unavailable, underground, underwear, uniform, uniforms, union, unit, united, units, universal, universe,
    universities, university, unknown, unlimited, unpaid, untitled, uploads, upper, uptime, urban, urgent, url, usa,
    usb, used, useful, utilities, utility, uv, vacancies, vacancy, vacation, vacations, vaccination, vaccinations,
    vaccine, vaccines, valid, validation, validity, valuation, value, values, van, vans, variable, variables, variant,
    variants, variety, vault, vaults, vegan, vegetable, vegetables, vegetarian, vendor, vendors, venue, venues, verb,
    verbs, verification, verified, verse, verses, versions, vertical, vet, veteran, veterans, vets, vibe, vibes,
    vibration, villa, village, villas, vintage, vinyl, violation, violations, viral, virtual, visa, visas, visibility,
    vision, visitor, visitors, visits, visual, vital, vitals, vitamin, vitamins, vocabulary, volatility, volleyball,
    volunteering, votes, vpn, wage, wages, waitlist, wake, walk, walking, walks, walkthrough, wall, war, wardrobe,
    warehouse, warehouses, warm, warning, warnings, warranties, warranty, washer, waste, water, waves, way, ways,
    wealth, weapon, weapons, wearable, wearables, wedding, weddings, wednesday, weight, weights, welfare, wellbeing,
    wellness, west, western, wheel, wheels, white, whiteboard, whole, wholesale, wild, wildlife, wind, window, windows,
    wine, wines, winner, winners, winnings, wins, winter, wireless, wisdom, withdrawals, withholding, woman, wood,
    word, words, worship, worth, wrestling, writer, writers, writing, yard, yellow, yield, yields, yoga, young, youth,
    zodiac, zone, zones, zoo, activewear, archery, backpack, backpacks, bacon, badminton, bagel, bagels, barbecue,
    biking, billiards, blanket, blankets, bowling, bracelet, bracelets, butter, cameras, canned, cereal, cereals,
    climbing, coat, coats, condiments, cookies, cookware, cream, curry, curtain, curtains, darts, dinosaur, dinosaurs,
    diving, donut, donuts, drones, earring, earrings, enlarge, fit, flip, fullscreen, grilling, heels, hoodie, hoodies,
    judo, jump, karate, kebab, kebabs, knitting, lacrosse, legging, leggings, lighting, lip, lips, lipstick, lipsticks,
    maximize, minimize, navigate, necklace, necklaces, oral, outerwear, pan, pastries, pastry, patch, patches, petite,
    photography, pillow, pillows, polling, pottery, purse, purses, ramen, recenter, reveal, rings, rotate left,
    rotate right, rowing, sailing, salmon, sandal, sandals, sausage, sausages, sewing, shampoo, shaving, shrimp,
    skating, sleepwear, snowboarding, softball, sportswear, surfing, tablet, tablets, tableware, tall, towel, towels,
    undo zoom, visit, volcano, volcanos, width, woodworking, yogurt, analyst, analysts, cheat, cheats,
    use (dark|light|night|system|device) (mode|theme),
    use (a|an|my|your|) (email|e mail|password|username|phone number|camera|keyboard),
    use (as|without) (a|an|) (guest|account), s, close (sheet|dialog|window|popup|pop up|panel|banner|player),
    scroll (to|) (top|bottom|up|down|left|right), use … password,
    (0|a|an|one|a few|few) (second|seconds|sec|secs|minute|minutes|min|mins|hour|hours|day|days|week|weeks|month|months|year|years|s|m|h|d) ago,
    ago, just now, less than a minute,
    (date|last|time|recently) (updated|modified|created|added|edited|changed|published|submitted|closed|opened|seen|run|login|activity),
    (submission|publish|update|close|start|end|due|creation|modification|posting|completion) date,
    (pull|merge) requests, what links here, permanent link, (start|front) page, (post|issue|content) types,
    (lock|block) (reason|expiry), assigned to me, (created|reported|updated|modified|posted) (by|on|at),
    merge conflicts, run history, build history, watch history, to do, sign ups, assignee, assignees, assigned,
    backlog, blocks, blame, burndown, created, cron, diff, diffs, epic, epics, estimate, estimates, fieldset, footer,
    forks, gantt, glossaries, hooks, kanban, locale, locales, mailboxes, modified, namespace, namespaces, orphaned,
    permalink, permalinks, postings, prospects, quotations, redirects, reporter, reviewer, reviewers, slug,
    subcategories, submission, subpages, subproject, subprojects, subtask, subtasks, taxonomies, taxonomy, timesheet,
    timesheets, uncategorized, unanswered, unassigned, unresolved, unpublished, unused, updated, edited, published,
    watchers, webhook, webhooks, worklog, workload, wanted, receivables, payables, procurement, manufacturing,
    attributes, entities, relations, translations, rename, configure,
    (block|deletion|move|merge|protection|patrol|audit|change|error) log
  command_form: (*b|*d|*e|*f|*h|*k|*l|*m|*n|*p|*r|*t|*w|*x|*y) (my|me|this|it)
  input: search, filter, filters, text, input, query, selection, sort, zoom, keyword, password
  password_field: ^(repeat|confirm|retype|re enter|new|old|current|your|confirm new|) password$

system:
  loading: >-
    ^(still|) loading (content|data|page|)$, ^please wait$, ^(one|just a) moment$, ^just a (sec|second)$, ^connecting$,
    ^fetching (data|)$, ^initializing$
  seconds: 0 (s|sec|secs|second|seconds)
  grant: ^allow$, ^(allow|) (only|) while using (the|this) app$, ^allow only while in use$
  deny: ^deny (anyway|)$, ^(don't|do not) allow$, ^refuse$
  install: ^install$
  continue_install: ^continue (installing|installation|to install)$
  install_warning: >-
    install anyway, (unsafe|harmful) app, app (was|) blocked, (may|can) (be harmful|harm), malware,
    virus (found|detected)
  do_not_send: ^(don't|do not) send$
  uninstall: ^uninstall$
  buy: ^(0 tap|) buy (now|)$
  cancel: ^cancel$
  cancel_download: ^cancel (this|) download$
  downloading: ^pending$, ^downloading$, ^installing$, ^verifying$, ^waiting for
  skip: ^skip$, ^not now$, ^no thanks$
  account_setup: ^complete account setup$
  payment_option: payment (option*|method*), (credit|debit) card, paypal, redeem code
  store_section: >-
    ^about this (app|game)$, ^what's new$, ^app support$, ^data safety$, ^sponsored$, ^ad$, ^ads$, ^suggested for you$,
    ^similar (apps|games)$, ^you might also like$, ^more by, ^available on more devices$
  no_space: ^(not enough|insufficient) (storage|space), ^free up space$
  wrong_country: (isn't|not) available in your (country|region)
  incompatible: >-
    device (isn't|is not) compatible,
    ^this app (won't work|isn't compatible|is not compatible|isn't available|is not available) … device
  not_found: item (could|) not (be|) found
  offline: ^you're offline$, ^no internet connection$
  authentication: authentication is required

phrases:
  search_term: the
  postcode: "10001"
  city: London
  name: Sample
