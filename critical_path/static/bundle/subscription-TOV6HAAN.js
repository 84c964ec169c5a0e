import{a,b,c,d,e,f,g}from"./chunk-LEWGN7M5.js";import"./chunk-CJUOFIRL.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-TOV6HAAN.js.map
