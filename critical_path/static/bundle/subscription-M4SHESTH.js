import{a,b,c,d,e,f,g}from"./chunk-KDA4LKEK.js";import"./chunk-FD56SN6O.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-M4SHESTH.js.map
