import{a,b,c,d,e,f,g}from"./chunk-PGEB7PZN.js";import"./chunk-P547ADXU.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-AMJGWW5U.js.map
