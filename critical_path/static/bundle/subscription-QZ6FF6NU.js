import{a,b,c,d,e,f,g}from"./chunk-N4YLIKUN.js";import"./chunk-FAGN3S5S.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-QZ6FF6NU.js.map
