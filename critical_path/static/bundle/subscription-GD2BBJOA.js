import{a,b,c,d,e,f,g}from"./chunk-ROE6V2KB.js";import"./chunk-O26AZY2O.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-GD2BBJOA.js.map
